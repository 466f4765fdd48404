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
    Desde lejos y sin arma, alzas a la víctima en vilo y la ahogas. Sufre el daño turno tras turno,
    sin defensa posible. Requiere un punto en Arcano (el Flujo).
  en: >-
    From afar and unarmed, you lift the victim off the ground and choke them. They take the damage
    turn after turn, with no defence. Requires a point in Arcane (the Flow).
