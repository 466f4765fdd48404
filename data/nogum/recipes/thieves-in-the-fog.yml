number: 15
name: {es: Ladrones en la niebla, en: Thieves in the Fog}
genre: {es: Planes y flashbacks, en: Plans and flashbacks}
world:
  es: >-
    Vuestra banda vive de dar golpes en una ciudad victoriana con tantas fábricas como fantasmas.
  en: >-
    Your gang lives by its heists in a Victorian city with as many ghosts as factories.
card: black-comedy
modules: [clocks, flashbacks]
settings: [weird-west]
items: [analysis-monocle, mechanical-spy-spider, spring-boots]
ceiling: {physical: 2, mental: 1, social: 1, technical: 2, arcane: 2}
play:
  - es: >-
      Los golpes no se planean por adelantado: es obligatorio prepararlos sobre la marcha, con
      [flashbacks](module:flashbacks). Un [reloj](module:clocks) mide lo que avanzáis y otro, la
      amenaza. Todo lo relativo a los fantasmas es Arcano.
    en: >-
      Jobs are not planned in advance: you must prepare them as you go, through
      [flashbacks](module:flashbacks). One [clock](module:clocks) tracks your progress and another
      the threat. Anything to do with ghosts is Arcane.
  - es: >-
      Podéis jugar con cualquier tarjeta. Comedia negra es solo una sugerencia, por las
      complicaciones que da.
    en: >-
      Any card will do. Black Comedy is only a suggestion, for the complications that it brings.
growth:
  - es: >-
      Cada golpe aumenta la reputación de la banda, es decir, sus Llaves de Contactos, Engaño o
      Intimidación. Aunque os conozca toda la ciudad, no ganáis Rejilla, y la gente sigue tirando
      para resistirse (§4.8).
    en: >-
      Each job adds to the gang’s reputation, which is to say its Keys in Contacts, Deception or
      Intimidation. Even city-wide fame brings no Grid, and people still roll to resist (§4.8).
example:
  es: >-
    Vaciar la casa de subastas va por 4 porciones de 6; el despertar de su fantasma, por 3 de 4.
    ¿Cómo sacar el piano? Flashback: ayer Edith aflojó la claraboya. Tira Mecánica, logra un éxito y
    vais por 5.
  en: >-
    Emptying the auction house stands at 4 slices of 6, and waking its ghost at 3 of 4. How to get
    the piano out? Flashback: yesterday Edith loosened the skylight. She rolls Mechanics, succeeds,
    and you are on 5.
