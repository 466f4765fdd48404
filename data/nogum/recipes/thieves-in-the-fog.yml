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
      Podéis jugar con cualquier tarjeta; se sugiere Comedia negra por las complicaciones que da.
      Para tratar con fantasmas, alguien necesitará Arcano.
    en: >-
      Any card will do; Black Comedy is suggested for the complications that it brings. To deal with
      ghosts, someone will need Arcane.
  - es: >-
      Empezad cada golpe sin plan: es obligatorio prepararlo sobre la marcha, con
      [flashbacks](module:flashbacks). Un [reloj](module:clocks) mide lo que avanzáis y otro, la
      amenaza.
    en: >-
      Start each job with no plan: you must prepare it as you go, through
      [flashbacks](module:flashbacks). One [clock](module:clocks) tracks your progress and another
      the threat.
growth:
  - es: >-
      Las Llaves de Contactos, Engaño o Intimidación representan la fama que os dan los golpes. La
      gente sigue tirando para resistirse (§4.8).
    en: >-
      Keys in Contacts, Deception or Intimidation stand for the fame that your jobs bring. People
      still roll to resist (§4.8).
example:
  es: >-
    Vaciar la casa de subastas va por 4 porciones de 6; el despertar de su fantasma, por 3 de 4.
    ¿Cómo sacar el piano? Flashback: ayer Edith aflojó la claraboya. Tira Mecánica, logra un éxito y
    vais por 5.
  en: >-
    Emptying the auction house stands at 4 slices of 6, and waking its ghost at 3 of 4. How to get
    the piano out? Flashback: yesterday Edith loosened the skylight. She rolls Mechanics, succeeds,
    and you are on 5.
