title: {es: De la regla a la narración, en: From rule to narration}
columns:
  - {es: Lo que sabes tú, en: What you know}
  - {es: Lo que oyen ellos, en: What they hear}
rows:
  - cells:
      - {es: Baja el optimismo, en: Optimism drops}
      - es: «Los pájaros se han callado. El camino de vuelta parece mucho más largo».
        en: “The birds have stopped. The way back looks much longer than it did.”
  - cells:
      - {es: Sube el caos, en: Chaos rises}
      - es: «Alguien ha soltado los caballos, la orquesta sigue tocando y huele a humo».
        en: “Someone has let the horses out, the band is still playing and you smell smoke.”
  - cells:
      - {es: Entra la Épica, en: Epic comes into play}
      - es: «Amanece a vuestra espalda. Lleváis toda la vida entrenando para esto».
        en: “Dawn breaks behind you. You have trained all your lives for this.”
  - cells:
      - {es: Un arma no admite esquiva ni absorción (§6.3), en: A weapon allows neither dodge nor soak (§6.3)}
      - es: «Ha partido la columna antes de que vieras el fogonazo. Que no llegue a apuntarte».
        en: “It split that pillar before you saw the flash. Do not let it point at you.”
  - cells:
      - {es: El rival tiene más Rejilla (§3.1), en: The enemy is higher on the Grid (§3.1)}
      - es: «Tu mejor estocada, y ni siquiera interrumpe su frase».
        en: “Your finest thrust, and it does not even pause in its sentence.”
  - cells:
      - {es: El daño cruza el segundo umbral (§6.4), en: Damage crosses the second threshold (§6.4)}
      - es: «Las voces te llegan de lejos y la pierna ya no te obedece».
        en: “The voices sound far away, and your leg has stopped obeying you.”
