title: {es: Sed (gótico), en: Thirst (gothic)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: "Mientras te hablan, sigues con el dedo el compás de sus latidos."
        en: "While people talk to you, your finger taps along to their heartbeat."
  - roll: 2
    cells:
      - es: No paras de mirar el reloj para calcular cuánto aguantarás sin alimentarte.
        en: You keep checking the clock to work out how long you can last unfed.
  - roll: 3
    cells:
      - es: Cruzas de acera para no oler una panadería.
        en: You cross the road to escape the smell of a bakery.
  - roll: 4
    cells:
      - es: Empiezas a decir algo y se te va el santo al cielo.
        en: You trail off halfway through what you were saying.
  - roll: 5
    cells:
      - es: "Te exaspera lo que tarda un mortal en sacar unas llaves, y que encima se le caigan."
        en: "It maddens you how long a mortal takes to find a door key, only to drop it."
  - roll: 6
    cells:
      - es: "El vino, el baile y el deseo son cosas que, según te cuentan, te gustaban."
        en: "Wine, dancing and desire are things that, so you are told, you once enjoyed."
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
