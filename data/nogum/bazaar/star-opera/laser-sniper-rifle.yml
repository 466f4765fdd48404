name: {es: Rifle francotirador láser, en: Laser Sniper Rifle}
group: energy-weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    Para librarse del disparo hay que absorberlo o interponer humo o un espejo. No admite la esquiva
    de los blásters.
  en: >-
    To escape the shot, soak it or put smoke or a mirror in the way. It does not allow the dodge
    that blasters do.
