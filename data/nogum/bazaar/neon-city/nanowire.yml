name: {es: Nanocable (látigo), en: Nanowire (Whip)}
group: melee
category: weapon
access: 1
attack:
  damage: 2
  dodge: hard
  soak: none
price: {points: 2, keys: 1}
notes:
  es: Llega a media distancia y es capaz de amputar un miembro.
  en: It reaches to medium range and can take off a limb.
