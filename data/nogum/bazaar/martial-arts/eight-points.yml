name: {es: Los ocho puntos (desbloqueo), en: The Eight Points (Release)}
group: techniques
category: artefact
effects:
  - kind: bonus
    amount: 2
    adjustment: enhanced
    for: {es: Usar el mejor dado en todo, en: Keeping the better die on every roll}
adjustment: limited
price: {points: 2, keys: 0}
notes:
  es: >-
    Tires para lo que tires, lanzas 2d10 y usas el mejor dado (Optimismo Alto). A cambio, recibes 1
    de daño por turno.
  en: >-
    Whatever you roll for, roll 2d10 and keep the better die (High Optimism). In return, you suffer
    1 damage each turn.
