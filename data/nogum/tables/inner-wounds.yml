title: {es: Las heridas que no sangran, en: Wounds that do not bleed}
columns:
  - {es: Estado, en: State}
  - Mental
  - {es: Espiritual, en: Spiritual}
rows:
  - cells:
      - {es: "Sano: ningún bloque lleno", en: "Healthy: no block full"}
      - es: Manías, silencios, darle vueltas a lo ocurrido. Solo se interpreta.
        en: Habits, silences, brooding on what happened. It is only acted out.
      - es: "Un frío por dentro: malas noches, rezos vacíos, un perro que ya no se te acerca."
        en: "A chill inside: bad nights, empty prayers, a dog that keeps its distance."
  - cells:
      - es: "Herido: un bloque, {=+combat.wounds.first}"
        en: "Wounded: one block, {=+combat.wounds.first}"
      - es: "Rehúyes la causa. Se resiente todo lo que pida aplomo: mandar, mentir, aparentar tranquilidad."
        en: "You shun the cause. Whatever takes composure suffers: leading, lying, seeming calm."
      - es: Un ojo experto ve la mancha. Lo sagrado te incomoda, tus poderes se desvían y los demás guardan las distancias.
        en: A trained eye sees the taint. Holy things trouble you, your powers go awry and people edge away.
  - cells:
      - es: "Crítico: dos bloques, {=+combat.wounds.second}"
        en: "Critical: two blocks, {=+combat.wounds.second}"
      - es: "Te hundes o desconfías de todos: rechazas la ayuda o tomas a los amigos por enemigos. Lo complejo ya no te sale."
        en: "You collapse or trust nobody: you refuse help, or take friends for foes. Complex tasks are beyond you."
      - es: Otra cosa manda a ratos. O pagas doble por tus poderes, o en cada escena hay una acción tuya que elige el DJ.
        en: Something else is partly in charge. Either you pay twice over for your powers, or in every scene the GM chooses one action for you.
