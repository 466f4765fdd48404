name: {es: Estrangular, en: Throat Grip}
group: powers
category: weapon
attack:
  damage: 1
  damage_note: {es: por turno, en: per turn}
  dodge: none
  soak: none
effects:
  - kind: permit
    for: {es: Herir de lejos y sin arma, en: Dealing damage from afar with no weapon}
  - kind: bonus
    amount: 1
    for: {es: Repetir el daño cada turno, en: Repeating the damage each turn}
price: {points: 0, keys: 3}
exception:
  kind: judgement
  derived: {points: 1, keys: 3}
  reason:
    es: >-
      El autor no cobra aquí que el daño se repita cada turno, algo que en Luz de gas cuesta 1
      punto. Añadirlo o no es cuestión de criterio.
    en: >-
      The author charges nothing here for the damage repeating each turn, which costs 1 point on Gas
      Light. Whether to add it is a matter of judgement.
notes:
  es: >-
    El daño, por asfixia, se repite cada turno. Actúa a distancia y sin arma, y mantiene al blanco
    en vilo. Requiere un punto en Arcano (el Flujo).
  en: >-
    The damage, from choking, repeats each turn. It works at range with no weapon, and holds the
    target off the ground. Requires a point in Arcane (the Flow).
