title: {es: Los números de la sesión 0, en: The numbers of session zero}
columns:
  - {es: Asunto, en: Subject}
  - {es: Qué decidís, en: What you decide}
  - {es: Dónde, en: Where}
rows:
  - cells:
      - {es: Tono, en: Tone}
      - es: La tarjeta, el zoom de vida y el rango por el que puede moverse la campaña.
        en: The card, the health zoom and the range over which the campaign may move.
      - §1.4, §6.4
  - cells:
      - {es: Barras, en: Bars}
      - es: Cuáles se usan y cuáles pueden sacar a un personaje de la historia.
        en: Which are in use, and which can take a character out of the story.
      - §6.5
  - cells:
      - {es: Módulos, en: Modules}
      - es: Qué sacáis del Baúl de reglas.
        en: What you take from the Rules Chest.
      - §9.1
  - cells:
      - {es: Lectura de la Rejilla, en: Reading of the Grid}
      - {es: Tangible o narrativa., en: Tangible or narrative.}
      - §3.2
  - cells:
      - {es: Techos, en: Ceilings}
      - es: En cada Ámbito, la Rejilla máxima al empezar, la del mundo y la de los jugadores.
        en: In each Sphere, the highest Grid at the start, in the world and for the players.
      - §3.7
  - cells:
      - {es: Salida, en: Start}
      - es: Los puntos de habilidad, el bote aparte y la Rejilla inicial.
        en: Skill points, the separate pot and the starting Grid.
      - §5.2
  - cells:
      - {es: Ventajas y lacras, en: Advantages and flaws}
      - es: Si se admiten al crear el personaje.
        en: Whether new characters may take them.
      - §5.8
  - cells:
      - {es: Progresión, en: Progression}
      - es: A qué ritmo llegan los puntos y las Llaves, y quién los recibe.
        en: How fast points and Keys arrive, and who receives them.
      - §5.8
