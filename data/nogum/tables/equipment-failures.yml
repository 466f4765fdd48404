title: {es: Fallos de equipo, en: Equipment failures}
die: 10
columns:
  - {es: Avería, en: Fault}
rows:
  - roll: 1
    cells:
      - es: El mecanismo se queda encasquillado. Dedica una acción a soltarlo.
        en: The mechanism jams. Spend an action freeing it.
  - roll: 2
    cells:
      - es: "Se agota de golpe: no le queda munición, carga o vapor."
        en: "It runs out all at once, with no ammunition, charge or steam left."
  - roll: 3
    cells:
      - es: "Cumple, con un estrépito que delata dónde estás."
        en: "It does the job, with a racket that gives away where you are."
  - roll: 4
    cells:
      - es: Tacha su etiqueta más útil. La recupera cuando lo repares.
        en: Cross out its most useful tag. A repair brings it back.
  - roll: 5
    cells:
      - es: "Sufres Daño 1 por un calambre, un corte o una quemadura."
        en: "You take Damage 1 from a shock, a cut or a burn."
  - roll: 6
    cells:
      - es: "No tiene arreglo. Como mucho, le sacarás unas piezas o lo venderás al peso."
        en: It is past mending. At best you can strip it for parts or sell it by weight.
  - roll: 7
    cells:
      - es: El efecto se desborda y alcanza también a un blanco que no buscabas.
        en: The effect spills over on to a target that you did not intend.
  - roll: 8
    cells:
      - es: Activas sin querer una función que no conocías. El DJ dice cuál.
        en: You set off a function that you never knew about. The GM says what it is.
  - roll: 9-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
