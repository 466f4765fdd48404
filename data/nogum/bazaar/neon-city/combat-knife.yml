name: {es: Cuchillo de combate, en: Combat Knife}
group: melee
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Una hoja militar, robusta y sin adornos.
  en: A sturdy military blade with no frills.
