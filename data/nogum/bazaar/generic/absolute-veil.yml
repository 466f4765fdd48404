name: {es: Velo absoluto, en: Absolute veil}
group: artefacts
category: artefact
effects:
  - kind: level
    levels: 1
    adjustment: unleashed
    for:
      es: Sigilo, ante cualquier forma de detección
      en: Stealth, against every form of detection
price: {points: 0, keys: 4}
exception:
  kind: contradiction
  derived: {points: 0, keys: 3}
  reason:
    es: >-
      El autor lo cobra aquí como dos niveles de Sigilo. Sus propias reglas ponen este mismo efecto
      como ejemplo de un solo nivel con Ajuste Desatado, que son 3 Llaves.
    en: >-
      The author prices it here as two levels of Stealth. The rules themselves give this very effect
      as an example of one level with the Unleashed Adjustment, which is 3 Keys.
notes:
  es: >-
    Eres indetectable para cualquier ser y por cualquier medio. El autor lo trata aquí como Sigilo a
    nivel 3 de Rejilla, contra todo.
  en: >-
    No creature or device can detect you by any means. The author treats it here as Stealth at Grid
    level 3, against everything.
