title: {es: Cordura (terror), en: Sanity (horror)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: "Elige un ruido de aquel momento, como un grifo que gotea. Oírlo te saca de quicio."
        en: "Choose a noise from that moment, such as a dripping tap. Hearing it is more than you can bear."
  - roll: 2
    cells:
      - es: "En cuanto te duermes, todo vuelve a empezar. No falla ni una noche."
        en: "As soon as you fall asleep, it all begins again, night after night."
  - roll: 3
    cells:
      - es: "Antes de ponerte con algo, tienes que vaciarte los bolsillos y volver a llenarlos."
        en: "Before you set about anything, you have to empty your pockets and refill them."
  - roll: 4
    cells:
      - es: "Darás el rodeo que haga falta, aunque llegues tarde, con tal de no pisar aquel sitio."
        en: "You will take any detour, however late it makes you, to keep away from that place."
  - roll: 5
    cells:
      - es: "Ahora te asustan las escaleras, o las polillas, sin que tengan nada que ver con lo ocurrido."
        en: "Staircases frighten you now, or moths, though they had nothing to do with it."
  - roll: 6
    cells:
      - es: En casa ya te han preguntado varias veces qué te pasa.
        en: At home they keep asking what has come over you.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
