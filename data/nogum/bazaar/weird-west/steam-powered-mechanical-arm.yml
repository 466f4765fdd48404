name: {es: Brazo mecánico a vapor, en: Steam-Powered Mechanical Arm}
group: inventions
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
effects:
  - kind: grid
    levels: 1
    adjustment: limited
    for:
      es: El Ámbito Físico, mientras haya carbón
      en: The Physical Sphere, while the coal lasts
price: {points: 0, keys: 3}
notes:
  es: >-
    En marcha, te da un nivel más de Rejilla en todo el Ámbito Físico. Quema carbón, y si se le
    acaba no sirve de nada.
  en: >-
    When running, it gives you one more Grid level throughout the Physical Sphere. It burns coal,
    and is useless once that runs out.
