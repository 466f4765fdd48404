name: {es: Primera marcha, en: First Gear}
place: {optimism: neutral, chaos: medium}
reading: red
tn: 6
fumble: 1
critical: 10
mood:
  es: Un solo dado, riesgo de verdad y ningún favor.
  en: One die, real risk and no favours.
advice:
  es: >-
    Es la tarjeta por defecto, de la que parten las otras seis. Cada punto de bono añade un acierto
    por cada diez tiradas. Úsala mientras no tengas claro el tono, al principio o tras un cambio de
    rumbo.
  en: >-
    This is the default card, and the base for the other six. Each point of bonus adds one success
    in ten rolls. Use it while the tone is undecided, at the outset or after a change of course.
