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
  es: >-
    Es tan grande y tan lento que se le oye llegar silbando. La víctima queda aplastada, pero se ha
    recuperado cuando empieza la escena siguiente.
  en: >-
    It is so big and slow that you hear it whistling down. The victim is squashed flat, but has
    recovered when the next scene starts.
