name: {es: Proyectil ligero, en: Light projectile}
group: weapons
category: weapon
access: 1
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Cualquier arma de tiro pequeña que no sea de fuego. Para las pistolas, usa Arma de fuego.
  en: Any small ranged weapon other than a gun. For pistols, use Firearm.
