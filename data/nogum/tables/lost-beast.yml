title: {es: La Bestia (gótico), en: The Beast (gothic)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: Ya te has apartado del escaparate y tu imagen sigue allí un instante.
        en: "You step away from a shop window, and your image lingers a moment."
  - roll: 2
    cells:
      - es: Elige un símbolo. No puedes quedarte en una habitación donde esté a la vista.
        en: Choose a symbol. You cannot stay in a room where it is on show.
  - roll: 3
    cells:
      - es: Lo que antes te saciaba una semana ahora te dura tres noches.
        en: What used to sate you for a week now lasts three nights.
  - roll: 4
    cells:
      - es: "Tacha una costumbre humana: dormir, comer o tomar aire para hablar."
        en: "Cross off one human habit: sleeping, eating or drawing breath to speak."
  - roll: 5
    cells:
      - es: Una persona que te quería ya solo te abre con la cadena echada.
        en: Someone who used to love you will only open the door to you on the chain.
  - roll: 6
    cells:
      - es: Has empezado a dirigirte a la Bestia por un nombre de pila.
        en: You have begun to address the Beast by a first name.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
