name: {es: Ghouls (criados), en: Ghouls (servants)}
group: resources
category: artefact
access: 0
effects:
  - kind: companion
    for: {es: Criados leales de nivel 1, en: Loyal level 1 servants}
price: {points: 0, keys: 0}
exception:
  kind: judgement
  derived: {points: 1, keys: 0}
  reason:
    es: >-
      Es cuestión de criterio. El autor no cobra nada por ellos, pero según las reglas un compañero
      cuesta lo que valga su ficha, y como mínimo 1 punto.
    en: >-
      This is a matter of judgement. The author charges nothing for them, but by the rules a
      companion costs whatever its sheet does, and at least 1 point.
notes:
  es: Sirvientes que nunca te traicionarán. Son PNJ de nivel 1.
  en: Servants who will never betray you. They are NPCs of level 1.
