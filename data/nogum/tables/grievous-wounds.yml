title: {es: Heridas graves, en: Grievous wounds}
die: 10
columns:
  - {es: De aventura, en: Adventure}
  - {es: Sucia, en: Dirty}
rows:
  - roll: 1
    cells:
      - es: "Se te abre el pómulo. No te estorba, pero la cicatriz no se irá."
        en: "Your cheek is split. It does not hinder you, but the scar will stay."
      - es: "Hemorragia. Empieza una cuenta atrás de tres turnos, que solo se para con puntos de sutura."
        en: "Haemorrhage. Start a three-turn countdown, which only stitches will stop."
  - roll: 2
    cells:
      - es: "Hasta que acabe la escena, un brazo no te responde."
        en: "Until the scene ends, one arm will not obey you."
      - es: Brazo roto. Durante semanas tendrás que apañarte con una mano.
        en: Broken arm. For weeks you must manage one-handed.
  - roll: 3
    cells:
      - es: "Se te nota una cojera al andar, aunque corres igual que antes."
        en: "You walk with a limp, though you run as well as ever."
      - es: Una pierna no te sostiene. Para desplazarte necesitas ayuda.
        en: One leg will not bear your weight. You need help to go anywhere.
  - roll: 4
    cells:
      - es: "Te doblas, sin aire, y se te va el próximo turno en recuperarlo."
        en: "You double up, winded, and spend your next turn getting your breath back."
      - es: "Pulmón perforado. El aliento te da para una frase por turno, y la tos trae sangre."
        en: "Punctured lung. You have breath for one sentence a turn, and your cough brings up blood."
  - roll: 5
    cells:
      - es: "Durante un rato apuntas con −2, porque todo se te desdobla."
        en: "For a short while you aim at −2, as there is two of everything."
      - es: "Conmoción. Lo que acaba de pasar se te mezcla, y no sabrías ponerlo en orden."
        en: Concussion. Recent events are a jumble that you cannot put in order.
  - roll: 6
    cells:
      - es: "Sales ileso, pero a costa de un objeto de tu equipo, que queda roto."
        en: "You escape injury, at the price of one broken piece of kit."
      - es: Ha entrado suciedad en la herida. O te la tratan hoy o habrá infección.
        en: "Dirt has got into the wound. Have it treated today, or infection sets in."
  - roll: 7
    cells:
      - es: "Una quemadura leve te enrojece la piel, sin más efecto."
        en: "A light burn reddens your skin, and does nothing worse."
      - es: Quemadura grave. Cualquier acción física tira de la piel y se hace con −2.
        en: "Severe burn. Any physical action pulls at the skin, and is at −2."
  - roll: 8
    cells:
      - es: Aguantas en pie lo que queda de escena. Después te desmayas.
        en: You stay on your feet for the rest of the scene. Then you faint.
      - es: "Hay algo que no recuperarás: la audición de un oído, un ojo o un dedo."
        en: "Something is gone for good: the hearing in one ear, an eye or a finger."
  - roll: 9-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
      - {es: Tira de nuevo, en: Roll again}
