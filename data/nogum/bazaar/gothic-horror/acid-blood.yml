name: {es: Sangre ácida, en: Acid Blood}
group: blood-powers
category: artefact
effects:
  - kind: bonus
    amount: 1
    for: {es: Daño automático a quien te hiere, en: Automatic damage to whoever wounds you}
price: {points: 0, keys: 1}
exception:
  kind: judgement
  derived: {points: 1, keys: 0}
  reason:
    es: >-
      Es cuestión de criterio. El autor cobra aquí una Llave por devolver daño sin tirada, pero ese
      mismo efecto cuesta 1 punto en el Chaleco voltaico.
    en: >-
      This is a matter of judgement. The author charges a Key here for dealing damage back with no
      roll, but the same effect costs 1 point on the Voltaic Vest.
notes:
  es: >-
    Cada herida que recibes cuerpo a cuerpo le cuesta 1 de daño a tu agresor, sin tirada. Podéis
    usarla como mutación en el yermo.
  en: >-
    Each wound you take in melee costs your attacker 1 damage, with no roll. You can use it as a
    mutation in the wasteland.
