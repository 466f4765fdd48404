title: {es: Reglas contadas como historia, en: Rules told as story}
columns:
  - {es: Lo que pasa en las reglas, en: In the rules}
  - {es: Lo que dices, en: What you say}
rows:
  - cells:
      - {es: Pasáis a Épica, en: You change to Epic}
      - es: "«Se levanta la niebla y reconoces cada esquina: estás en tu barrio»."
        en: “The fog lifts and you know every corner. These are your streets.”
  - cells:
      - {es: Baja el optimismo, en: Optimism falls}
      - es: «A vuestro paso se van cerrando las contraventanas».
        en: “One by one, the shutters close as you pass.”
  - cells:
      - {es: Sube el caos, en: Chaos rises}
      - es: «Alguien ha abierto los corrales justo cuando empezaban los cohetes».
        en: “Someone has opened the cattle pens, just as the fireworks begin.”
  - cells:
      - {es: El blanco tiene más Rejilla (§3.1), en: The target has a higher Grid level (§3.1)}
      - es: «La esfinge contesta a tu acertijo antes de que se te ocurra».
        en: “The sphinx answers your riddle before you have thought of it.”
  - cells:
      - es: "Un arma con Esq: Nula y Abs: Nula (§6.3)"
        en: "A weapon with Dodge: None and Soak: None (§6.3)"
      - es: «Cuando ves el destello, ya te ha atravesado el escudo».
        en: “By the time you see the flash, it has gone through your shield.”
  - cells:
      - es: Alguien cruza el segundo umbral (§6.6)
        en: Someone crosses the second threshold (§6.6)
      - es: «Vas a levantarte y la pierna no te sostiene».
        en: “You go to stand, and the leg will not take your weight.”
