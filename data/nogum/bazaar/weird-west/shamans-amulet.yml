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
    Los ataques espirituales contra ti pasan a tener Abs: Total.
  en: >-
    Spiritual attacks on you become Soak: Full.
