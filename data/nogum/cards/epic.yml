name: {es: Épica, en: Epic}
place: {optimism: high, chaos: low}
reading: higher
tn: 6
fumble: 1
critical: 10
mood:
  es: Los protagonistas son buenos en lo suyo y el mundo les acompaña.
  en: The heroes are good at their job, and the world plays along.
advice:
  es: >-
    Úsala cuando la duda no sea si ganarán, sino con cuánto estilo. Las pifias son una rareza, los
    críticos abundan y hasta un novato tiene opciones. Pide superhéroes, espías o una mazmorra de
    las de siempre.
  en: >-
    Use it when the question is how stylishly they win. Fumbles are a rarity, criticals are
    plentiful and even a beginner stands a fair chance. It suits superheroes, spies and an
    old-fashioned dungeon.
