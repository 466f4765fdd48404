# The `--help` of the game's commands.

help.roll.nova:
  es: Tira Dados Nova con un Atributo y un Talento.
  en: Roll Nova dice for an attribute and a talent.
help.odds.nova:
  es: Las probabilidades exactas de una tirada de Dados Nova.
  en: The exact odds of a roll of Nova dice.
help.nova.attribute: {es: "El Atributo, de F a XXX.", en: From F to XXX.}
help.nova.talent:
  es: El Talento. Por debajo de C, está sin entrenar.
  en: Below C, it is untrained.
help.nova.difficulty:
  es: Los Éxitos que exige un éxito pleno. En un ataque es la Defensa, que puede ser 0 o menos.
  en: The successes needed in full. For an attack, the Defence, which may be 0 or less.
help.nova.minimum:
  es: "Los Éxitos necesarios para lograr algún efecto. Por defecto: 1."
  en: "The successes needed for any effect. Default: 1."
help.nova.opposed:
  es: "Tirada enfrentada: el Mínimo es la mitad de la Dificultad."
  en: The minimum is half the difficulty.
help.nova.advantages:
  es: Dados de Ventaja, que sustituyen a otros peores.
  en: Spare dice, which replace worse ones.
help.nova.extra-actions:
  es: Las acciones activas de este turno, sin contar la primera.
  en: Active actions this turn beyond the first.
help.nova.exhausted: {es: Al personaje no le queda Energía., en: The character has no Energy left.}

# Words that stand for a value.
help.value.grade: {es: GRADO, en: GRADE}
