name: {es: Casamentera de difuntos, en: Matchmaker to the dead}
motive:
  es: Casar con un vivo a cada soltero del cementerio.
  en: To find a living spouse for everyone who was buried single.
level: 3
sphere: social
setting: gothic-horror
own_weapon:
  name: {es: Amonestaciones de medianoche, en: Midnight banns}
  attack: {damage: 2, bar: social, dodge: hard, soak: will}
notes:
  es: >-
    Lee tus amonestaciones y todo el pueblo te da por prometido.
    [Llave de un momento](term:borrowed-key): el acta de la boda que tu pretendiente se calla te
    iguala a ella en [](skill:persuasion) y [](skill:hierarchy).
  en: >-
    She reads your banns, and the whole town considers you engaged.
    [Momentary Key](term:borrowed-key): a register showing that your intended is already married
    makes you her equal in [](skill:persuasion) and [](skill:hierarchy).
