name: {es: Amuleto de chamán, en: Shaman's Amulet}
group: occultism
category: artefact
access: 1
effects:
  - kind: permit
    for: {es: Defenderte de ataques espirituales, en: Defending against spiritual attacks}
protection:
  full_soak: true
  bar: spiritual
price: {points: 0, keys: 1}
notes:
  es: >-
    Te da Abs: Total frente a los ataques espirituales, contra los que de otro modo no tendrías
    defensa.
  en: >-
    It gives you Soak: Full when the attack is spiritual; otherwise you would have no defence
    against such attacks.
