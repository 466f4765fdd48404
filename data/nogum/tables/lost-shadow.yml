title: {es: Sombra (viaje melancólico), en: Shadow (wistful journeys)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - {es: La música te deja frío., en: Music leaves you cold.}
  - roll: 2
    cells:
      - es: Te adelantas en el sendero sin mirar quién se rezaga.
        en: You stride ahead without looking to see who lags.
  - roll: 3
    cells:
      - es: Tus planes para la vuelta te suenan a mentira.
        en: Your plans for the homecoming ring false to you.
  - roll: 4
    cells:
      - es: Sigues cargando con lo que juraste abandonar.
        en: You still carry what you swore to leave behind.
  - roll: 5
    cells:
      - {es: Una voz lejana te nombra., en: A distant voice speaks your name.}
  - roll: 6
    cells:
      - es: Ya no sabes cuánto lleváis de camino, ni te importa.
        en: You neither know nor care how long you have been travelling.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
