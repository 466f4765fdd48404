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
  es: Tienes un nivel más de Rejilla en el Ámbito Físico mientras no le falte carbón.
  en: You have one more Grid level in the Physical Sphere for as long as it has coal.
