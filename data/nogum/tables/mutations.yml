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
      - es: "Tienes [absorción fija](term:fixed-soak) 1."
        en: "You have [fixed soak](term:fixed-soak) 1."
      - {es: Solo pasas por humano de lejos., en: You pass for human only at a distance.}
  - roll: 2
    cells:
      - {es: Ojos de otro, en: Somebody else’s eyes}
      - {es: No necesitas luz para ver., en: You need no light to see by.}
      - {es: Con mucha claridad te quedas a ciegas., en: Glare leaves you blind.}
  - roll: 3
    cells:
      - {es: Algo de más, en: Something extra}
      - es: "Un permiso corporal nuevo, como una cola prensil."
        en: "A new bodily permit, such as a grasping tail."
      - es: La ropa y el equipo corrientes no te sirven.
        en: Ordinary clothes and gear are no use to you.
  - roll: 4
    cells:
      - {es: Sangre rara, en: Strange blood}
      - {es: Ningún veneno te afecta., en: No poison affects you.}
      - es: Tu sangre tiene algún efecto en los demás. Decidid cuál.
        en: Your blood has some effect on other people. Decide what.
  - roll: 5
    cells:
      - {es: Voz nueva, en: A new voice}
      - {es: +1 a Intimidación., en: +1 to Intimidation.}
      - {es: −2 al resto de tus tiradas sociales., en: −2 to the rest of your social rolls.}
  - roll: 6
    cells:
      - {es: No duermes, en: You do not sleep}
      - {es: El descanso no te hace falta., en: You can do without rest.}
      - es: En tu barra Mental siempre queda algo de daño.
        en: Some damage always remains on your Mental bar.
  - roll: 7
    cells:
      - {es: Creces, en: You grow}
      - {es: +1 cuando cuenta la fuerza bruta., en: +1 where raw strength counts.}
      - es: Hay huecos por los que pasa todo el grupo menos tú.
        en: Some gaps will take everyone in the group but you.
  - roll: 8
    cells:
      - {es: Algo en la cabeza, en: Something in your head}
      - {es: Captas pensamientos ajenos., en: You pick up other people’s thoughts.}
      - {es: No puedes fiarte de lo que captas., en: You cannot rely on what you pick up.}
  - roll: 9-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
      - —
      - —
