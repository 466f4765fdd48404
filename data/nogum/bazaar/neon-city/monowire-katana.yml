name: {es: Katana monofilo, en: Monowire Katana}
group: melee
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: Ni las placas cerámicas ni el kevlar le restan daño. Enváinala sin prisas.
  en: Neither ceramic plates nor Kevlar reduce its damage. Sheathe it slowly.
