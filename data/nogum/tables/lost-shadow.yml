title: {es: Sombra (viaje melancólico), en: Shadow (melancholy journey)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: "Cuando los demás cantan junto al fuego, tú solo oyes ruido."
        en: "When the others sing round the fire, all you hear is noise."
  - roll: 2
    cells:
      - es: "Si un compañero se rezaga, ni aflojas el paso ni miras atrás."
        en: "If a companion falls behind, you neither slow down nor look back."
  - roll: 3
    cells:
      - es: "Cuentas qué plantarás al volver a casa, convencido de que no volverás."
        en: "You describe what you will plant when you get home, quite sure that you never will."
  - roll: 4
    cells:
      - es: "Prometiste tirar algo al río, y sigue en el fondo de tu zurrón."
        en: "You promised to throw something in the river, and it is still at the bottom of your pack."
  - roll: 5
    cells:
      - es: "Desde el otro lado del valle, una voz parece llamarte."
        en: "From across the valley, a voice seems to be calling you."
  - roll: 6
    cells:
      - es: "El diario de viaje se queda sin fechas: te da igual cuánto lleváis de camino."
        en: Your journal has no dates now. You do not care how long you have been on the road.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
