name: {es: Martillo de guerra (almádena), en: War Hammer (sledgehammer)}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: easy
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Eficaz también contra seres que se regeneran.
  en: It is effective even on creatures that regenerate.
