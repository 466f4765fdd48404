name: {es: La sartén, en: The Frying Pan}
group: joke-shop
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: No se puede absorber. Después sigue valiendo para hacer la cena.
  en: It cannot be soaked. You can still cook supper in it afterwards.
