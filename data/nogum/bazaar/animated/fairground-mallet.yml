name: {es: El mazo de feria, en: The Fairground Mallet}
group: joke-shop
category: weapon
access: 0
attack:
  damage: 2
  dodge: easy
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Sus efectos no pasan de la escena. Con tres aciertos te llevas un peluche.
  en: Its effects end with the scene. Three hits win you a teddy bear.
