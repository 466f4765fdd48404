name: {es: Vecino furioso, en: Angry neighbour}
motive:
  es: Dormir una noche de un tirón.
  en: To get one unbroken night’s sleep.
sphere: social
own_weapon:
  name: {es: Escoba, en: Broom}
  attack: {damage: 1}
notes:
  es: >-
    Discute de maravilla y pega fatal, pero hoy ha bajado con la escoba. Lleva apuntado cada ruido,
    con su hora: sin saberlo, es el mejor testigo del barrio.
  en: >-
    Formidable in an argument and hopeless in a fight, but tonight he has brought the broom. He logs
    every noise, with the time, and has no idea that he is the best witness in the street.
