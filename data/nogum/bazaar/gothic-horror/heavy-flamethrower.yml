name: {es: Lanzallamas pesado, en: Heavy Flamethrower}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  damage_note: {es: fuego, en: fire}
  dodge: partial
  soak: none
price: {points: 1, keys: 1}
notes:
  es: Ante sus llamas, los vampiros tienen que tirar para resistir el terror del Pánico rojo.
  en: Vampires facing its flames must roll to resist the terror known as Red panic.
