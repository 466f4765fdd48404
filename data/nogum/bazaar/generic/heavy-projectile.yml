name: {es: Proyectil pesado, en: Heavy projectile}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: hard
  soak: max-1
price: {points: 3, keys: 0}
notes:
  es: Cualquier arma grande, de tiro o arrojadiza, que no sea de fuego.
  en: Any large weapon, shot or thrown, other than a gun.
