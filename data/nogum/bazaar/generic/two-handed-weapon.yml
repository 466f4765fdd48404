name: {es: Arma a dos manos, en: Two-handed weapon}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: easy
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Pega muy fuerte, pero es tan grande y lenta que da tiempo a apartarse.
  en: It hits very hard, but is so big and slow that there is time to step aside.
