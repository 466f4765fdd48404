name: {es: Narrador de documentales, en: Wildlife narrator}
motive:
  es: Grabar por fin cómo se comen a alguien.
  en: To record somebody being eaten at last.
level: 2
sphere: mental
setting: animated
own_weapon:
  name: {es: «El ejemplar más débil se rezaga», en: “The weakest of the herd falls behind”}
  attack: {damage: 1, bar: mental, dodge: hard, soak: will}
notes:
  es: >-
    Susurra desde un arbusto lo que vais a hacer, y acierta.
    [Llave de un momento](term:borrowed-key): róbale el guion y lee la página siguiente; lo igualas
    en [](skill:tactics) y [](skill:alertness).
  en: >-
    Whispers from a bush what you are all about to do, and is right.
    [Momentary Key](term:borrowed-key): steal his script and read a page ahead, and you are his
    equal in [](skill:tactics) and [](skill:alertness).
