name: {es: Granada EMP, en: EMP Grenade}
group: gadgets
category: weapon
access: 1
attack:
  damage: 2
  damage_note: {es: solo a máquinas, en: machines only}
  dodge: none
  dodge_note: {es: para máquinas, en: for machines}
  soak: none
  soak_note: {es: para máquinas, en: for machines}
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Inofensiva para los humanos. Los drones, los cíborgs y demás máquinas reciben el daño sin poder
    esquivarlo ni absorberlo.
  en: >-
    Harmless to humans. Drones, cyborgs and other machines take the damage with no dodge and no
    soak.
