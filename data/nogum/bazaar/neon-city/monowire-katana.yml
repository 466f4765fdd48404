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
  es: Su filo separa moléculas, y ni las placas cerámicas ni el kevlar lo detienen.
  en: Its edge parts molecules, and neither ceramic plates nor Kevlar will stop it.
