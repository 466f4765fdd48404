title: {es: Mutaciones, en: Mutations}
die: 10
columns:
  - {es: Cambio, en: Change}
  - {es: A favor, en: Gain}
  - {es: En contra, en: Drawback}
rows:
  - roll: 1
    cells:
      - {es: Piel dura, en: Hard skin}
      - {es: 1 de absorción fija., en: 1 fixed soak.}
      - es: A poca distancia, nadie te toma por humano.
        en: At close range, nobody takes you for human.
  - roll: 2
    cells:
      - {es: Ojos de otro, en: Somebody else’s eyes}
      - {es: Visión nocturna., en: Night vision.}
      - {es: Un resplandor te deja ciego., en: Glare leaves you blind.}
  - roll: 3
    cells:
      - {es: Algo de más, en: Something extra}
      - es: Un permiso, como branquias o ventosas.
        en: A permit, such as gills or suckers.
      - es: Las prendas y el equipo corrientes no te sirven.
        en: Ordinary clothing and gear are no use to you.
  - roll: 4
    cells:
      - {es: Sangre rara, en: Strange blood}
      - {es: Inmunidad al veneno., en: Immunity to poison.}
      - {es: Tu sangre afecta a los otros., en: Your blood affects other people.}
  - roll: 5
    cells:
      - {es: Voz nueva, en: A new voice}
      - {es: Intimidas con +1., en: You intimidate at +1.}
      - {es: El resto de lo social va con −2., en: All other social rolls are at −2.}
  - roll: 6
    cells:
      - {es: No duermes, en: You do not sleep}
      - {es: Puedes prescindir del descanso., en: You can do without rest.}
      - es: Tu barra Mental jamás se repone por completo.
        en: Your Mental bar never quite refills.
  - roll: 7
    cells:
      - {es: Creces, en: You grow}
      - {es: +1 cuando cuenta la fuerza bruta., en: +1 when brute force counts.}
      - es: Hay huecos por los que pasan todos menos tú.
        en: There are gaps that everyone gets through but you.
  - roll: 8
    cells:
      - {es: Algo en la cabeza, en: Something in your head}
      - {es: Captas lo que la gente calla., en: You pick up what people leave unsaid.}
      - {es: A veces es falso., en: Sometimes it is false.}
  - roll: 9-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
      - —
      - —
