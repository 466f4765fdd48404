name: {es: Bumerán afilado / shuriken explosivo, en: Sharpened boomerang / Explosive Shuriken}
group: gadgets
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: El arma arrojadiza del justiciero, con filo o con carga explosiva.
  en: The vigilante's throwing weapon, with either a keen edge or an explosive charge.
