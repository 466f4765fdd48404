name: {es: Arma que abre la armadura, en: Armour-opener}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: El blanco solo puede esquivar. Tú decides por qué no le sirve la armadura.
  en: The target can only dodge. You decide why their armour is no use.
