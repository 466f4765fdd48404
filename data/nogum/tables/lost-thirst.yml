title: {es: Sed (gótico), en: Thirst (gothic)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: En las conversaciones se te van los ojos a la yugular.
        en: In conversation your eyes drift to the jugular.
  - roll: 2
    cells:
      - es: Llevas la cuenta de las horas que te quedan hasta el próximo trago.
        en: You keep count of the hours left until you must drink.
  - roll: 3
    cells:
      - es: Un guiso al fuego te revuelve el estómago.
        en: A pot on the stove turns your stomach.
  - roll: 4
    cells:
      - {es: Empiezas a hablar y te quedas en blanco., en: You start to speak and go blank.}
  - roll: 5
    cells:
      - es: Los mortales te exasperan de puro lentos y patosos.
        en: Mortals exasperate you with their plodding and fumbling.
  - roll: 6
    cells:
      - es: Has olvidado qué era desear un plato de comida.
        en: You have forgotten what it was to want a meal.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
