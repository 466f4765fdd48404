title: {es: Locura y estrés, en: Madness and stress}
die: 10
columns:
  - {es: Reacción, en: Reaction}
  - {es: En la mesa, en: At the table}
rows:
  - roll: 1
    cells:
      - {es: Fijación, en: Fixation}
      - es: "Mientras la amenaza que te alteró siga sin resolver, cualquier otro asunto te da igual."
        en: "While the threat that shook you is unresolved, no other business interests you."
  - roll: 2
    cells:
      - {es: Mutismo, en: Mutism}
      - es: Para comunicarte tienes que recurrir a señas o a notas.
        en: You have to get by on signs and notes.
  - roll: 3
    cells:
      - Paranoia
      - es: "Durante una escena, rechaza todo lo que tus compañeros intenten hacer por ti."
        en: "For one scene, turn down whatever your companions try to do for you."
  - roll: 4
    cells:
      - Ritual
      - es: "Elige una manía, como volver a atarte las botas. No corres ningún riesgo sin cumplirla antes."
        en: "Pick a compulsion, such as retying your boots. You take no risk until you have done it."
  - roll: 5
    cells:
      - {es: Huida, en: Flight}
      - es: "Cada vez que algo te sobresalte, empieza por echarte atrás."
        en: "Whenever something startles you, begin by backing away."
  - roll: 6
    cells:
      - {es: Negación, en: Denial}
      - es: Inventa otra versión de lo ocurrido. Para tu personaje es la verdadera.
        en: Make up another account of what happened. To your character it is the true one.
  - roll: 7
    cells:
      - {es: Disociación, en: Dissociation}
      - es: "Al narrar, cambia el «yo» por «él» o «ella». Tu personaje descuida su propia seguridad."
        en: "When you narrate, swap “I” for “he”, “she” or “they”. Your character grows careless of their own safety."
  - roll: 8
    cells:
      - {es: Un día bueno, en: A good day}
      - es: "Te libras de la secuela, y a los demás les llama la atención tu calma."
        en: "You suffer no ill effect, and the others are struck by your calm."
  - roll: 9-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
      - —
