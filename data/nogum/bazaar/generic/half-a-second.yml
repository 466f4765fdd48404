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
  es: Da +2 a esquivar y +2 a la iniciativa. Como todo bono, se paga con puntos.
  en: It gives +2 to dodge and +2 to initiative. Like any bonus, it is paid for in points.
