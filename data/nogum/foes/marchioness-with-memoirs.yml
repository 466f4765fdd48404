name: {es: Marquesa con memorias, en: Marchioness with memoirs}
motive:
  es: Provocar un escándalo a la altura de su último capítulo.
  en: To cause a scandal worthy of her final chapter.
level: 2
sphere: social
setting: social-duel
weapon: poisoned-compliment
notes:
  es: >-
    El salón entero calla cuando saca el lápiz. Elogia a quien más tenga que perder.
    [Llave de un momento](term:borrowed-key): el capítulo que arrancó, y que guarda su impresor, te
    iguala a ella en [](skill:intimidation) y [](skill:hierarchy).
  en: >-
    The whole salon hushes when her pencil comes out. She praises whoever has most to lose.
    [Momentary Key](term:borrowed-key): the chapter that she tore out, which her printer kept, makes
    you her equal in [](skill:intimidation) and [](skill:hierarchy).
