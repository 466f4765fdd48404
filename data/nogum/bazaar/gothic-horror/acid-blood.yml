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
    Quien te hiera en combate cuerpo a cuerpo sufre Daño 1, sin tirada. Vale igualmente como
    mutación postapocalíptica.
  en: >-
    Whoever wounds you in melee suffers Damage 1, with no roll. It can double as a post-apocalyptic
    mutation.
