title: {es: Heridas graves, en: Grievous wounds}
die: 10
columns:
  - {es: De aventura, en: Adventure}
  - {es: Sucia, en: Dirty}
rows:
  - roll: 1
    cells:
      - es: Un tajo aparatoso en el rostro, que dejará una marca favorecedora de por vida.
        en: A gory slash to the face, which will leave a becoming mark for life.
      - es: >-
          Te desangras: tienen tres turnos para darte puntos.
        en: >-
          You are bleeding out: they have three turns to sew you up.
  - roll: 2
    cells:
      - es: No cuentes con ese brazo hasta la próxima escena.
        en: Do not count on that arm until the next scene.
      - es: Una fractura te deja manco durante semanas.
        en: A fracture leaves you one-handed for weeks.
  - roll: 3
    cells:
      - es: Una cojera muy teatral, que se te olvida si toca correr.
        en: A theatrical limp, forgotten whenever you have to run.
      - es: >-
          La pierna no te sostiene: sin ayuda, no te mueves.
        en: >-
          Your leg will not hold you: without help, you go nowhere.
  - roll: 4
    cells:
      - es: El golpe te corta la respiración y te salta un turno.
        en: The blow knocks the breath out of you, and you miss a turn.
      - es: >-
          Un agujero en el pulmón: escupes sangre y el aliento te da para una frase cada turno.
        en: >-
          A hole in the lung: you spit blood, and have breath for one sentence a turn.
  - roll: 5
    cells:
      - es: >-
          Se te nubla la vista: apuntas con −2 durante un rato.
        en: >-
          Your sight swims: you aim at −2 for a time.
      - es: Un golpe en la cabeza te desordena los últimos minutos.
        en: A blow to the head jumbles the last few minutes.
  - roll: 6
    cells:
      - es: Sales ileso, a costa de algo de tu equipo.
        en: You are unhurt, at the expense of some of your gear.
      - es: O te curan antes de mañana, o habrá infección.
        en: Get it dressed before tomorrow, or infection sets in.
  - roll: 7
    cells:
      - es: Acabas chamuscado de arriba abajo, sin más.
        en: You end up singed from head to foot, and no worse.
      - es: >-
          El fuego llega a la carne: toda acción física duele y va con −2.
        en: >-
          The fire reaches the flesh: every physical action hurts, and is at −2.
  - roll: 8
    cells:
      - es: Aguantas en pie toda la escena, y luego te desplomas.
        en: You stay upright for the whole scene, then keel over.
      - es: >-
          Mutilación: te quedas tuerto, medio sordo o con un dedo menos.
        en: >-
          Maimed: you are left one-eyed, half deaf or a finger short.
  - roll: 9-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
      - {es: Tira de nuevo, en: Roll again}
