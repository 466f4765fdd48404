name: {es: Pregonero de dos gargantas, en: Two-throated crier}
motive:
  es: Llevarse a todo el poblado a una costa que se ha inventado.
  en: To lead the whole settlement to a coast that he made up.
level: 2
sphere: social
setting: post-apocalypse
own_weapon:
  name: {es: Acusación a dos voces, en: Accusation in two voices}
  attack: {damage: 2, bar: social, soak: reputation}
notes:
  es: >-
    Con una voz promete y con la otra acusa, y la plaza entera le cree.
    [Llave de un momento](term:borrowed-key): una superviviente de su anterior caravana te iguala a
    él en [](skill:persuasion) y [](skill:empathy).
  en: >-
    One voice promises, the other accuses, and the whole square believes both.
    [Momentary Key](term:borrowed-key): a survivor of his last caravan makes you his equal in
    [](skill:persuasion) and [](skill:empathy).
