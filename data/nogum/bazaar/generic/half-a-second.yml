name: {es: Medio segundo, en: Half a second}
group: artefacts
category: artefact
effects:
  - kind: bonus
    amount: 2
    for: {es: Iniciativa, en: Initiative}
  - kind: bonus
    amount: 2
    for: {es: Esquivar, en: Dodging}
protection:
  dodge_bonus: 2
price: {points: 2, keys: 0}
exception:
  kind: contradiction
  derived: {points: 4, keys: 0}
  reason:
    es: >-
      El autor cobra 2 puntos, pero son dos bonos de +2 y cada +1 cuesta un punto: 4 en total.
    en: >-
      The author charges 2 points, but there are two +2 bonuses and each +1 costs a point, making 4.
notes:
  es: >-
    Te adelantas un instante a lo que va a ocurrir, lo que te da +2 a esquivar y +2 a la iniciativa.
    Parece un permiso, pero son solo dos bonos.
  en: >-
    You glimpse what is just about to happen, which gives you +2 to dodge and +2 to initiative. It
    looks like a permit but is only a pair of bonuses.
