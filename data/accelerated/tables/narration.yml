title: {es: Frases para el DJ, en: Lines for the GM}
columns:
  - {es: La regla dice, en: The rule says}
  - {es: Tú dices, en: You say}
rows:
  - cells:
      - {es: Modo Optimista, en: Optimistic mode}
      - es: «Amanece despejado y tenéis el viento a favor».
        en: “The day dawns clear, and the wind is behind you.”
  - cells:
      - {es: Modo Neutro, en: Neutral mode}
      - es: «Es un día cualquiera. Saldrá como lo trabajéis».
        en: “It is a day like any other. It will go as well as you make it.”
  - cells:
      - {es: Modo Terror, en: Terror mode}
      - es: «Los pájaros han callado, y el pueblo más cercano queda a dos días».
        en: “The birds have stopped, and the nearest village is two days off.”
  - cells:
      - {es: Éxito con coste, en: Success at a cost}
      - es: «Hecho. Ahora, la mala noticia», y un coste de §2.1.
        en: “Done. Now for the bad news,” and a cost from §2.1.
  - cells:
      - {es: Pifia, en: Fumble}
      - es: «Oyes un crujido que no te gusta nada». Busca un giro, más que una burla.
        en: “You hear a crack that you do not like at all.” Aim for a twist rather than a sneer.
  - cells:
      - es: Ataque crítico ({=+combat.critical_damage} al daño)
        en: A critical hit ({=+combat.critical_damage} damage)
      - es: «Encuentras el hueco entre dos placas».
        en: “You find the gap between two plates.”
  - cells:
      - {es: "Esq: Nula", en: "Dodge: None"}
      - es: «No eres más rápido que eso. Busca un muro».
        en: “You are not faster than that. Find a wall.”
  - cells:
      - {es: "Abs: Nula", en: "Soak: None"}
      - es: «Cruza el acero como si fuera niebla».
        en: “It goes through steel as if it were mist.”
  - cells:
      - es: Primer bloque lleno ({=+combat.wounds.first})
        en: First block full ({=+combat.wounds.first})
      - es: «Te escuece al respirar, y no se pasa».
        en: “It stings when you breathe, and it is not easing.”
  - cells:
      - es: Segundo bloque lleno ({=+combat.wounds.second})
        en: Second block full ({=+combat.wounds.second})
      - es: «La pierna no responde, y esa sangre es tuya».
        en: “Your leg will not answer, and that blood is yours.”
  - cells:
      - {es: Fuera de combate, en: Out of the fight}
      - es: «El ruido se aleja». Después, cuenta dónde despierta y con quién.
        en: “The noise drifts away.” Later, tell them where they wake, and with whom.
  - cells:
      - {es: "Nivel superior, sin Llave", en: "A higher level, and no Key"}
      - es: "«Ni se ha enterado de tu golpe. Guarda los dados: ¿por dónde huyes?»"
        en: "“It did not even notice. Put the dice down: which way do you flee?”"
  - cells:
      - {es: Existe una Llave, en: There is a Key to be had}
      - es: «Dicen que una vez sangró. Alguien sabrá cómo».
        en: “They say that it bled once. Somebody must know how.”
  - cells:
      - {es: Nivel inferior (Estilo), en: A lower level (Style)}
      - {es: "«Son tuyos. Lúcete».", en: "“They are yours. Show off.”"}
  - cells:
      - {es: No hace falta tirar, en: No roll is needed}
      - es: «Listo. ¿Y ahora?», sin mencionar los dados.
        en: “Done. What next?” Leave the dice out of it.
