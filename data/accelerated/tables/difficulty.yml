title: {es: La dificultad, en: Difficulty}
columns:
  - {es: Tarea, en: Task}
  - {es: Modificador, en: Modifier}
  - {es: "Por ejemplo, trepar", en: "Climbing, for example"}
rows:
  - cells:
      - {es: Fácil, en: Easy}
      - "{=+roll.difficulties.easy}"
      - {es: Por una cuerda con nudos, en: A knotted rope}
  - cells:
      - {es: Estándar, en: Standard}
      - "{=roll.difficulties.standard}"
      - {es: Por una tapia, en: A garden wall}
  - cells:
      - {es: Difícil, en: Hard}
      - "{=+roll.difficulties.hard}"
      - {es: Por un acantilado mojado, en: A wet cliff}
  - cells:
      - {es: Heroica, en: Heroic}
      - "{=+roll.difficulties.heroic}"
      - {es: Por el casco de un dirigible en vuelo, en: The hull of an airship in flight}
