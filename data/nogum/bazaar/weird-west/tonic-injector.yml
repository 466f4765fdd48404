name: {es: Inyector de tónico, en: Tonic Injector}
group: inventions
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Una sola dosis, que te cura en el acto o te dopa. Dopado, te quedas con el mejor de 2d10
    (optimismo alto) en tu próxima tirada.
  en: >-
    A single dose that either heals you on the spot or dopes you. When doped, you keep the higher of
    2d10 (high optimism) on your next roll.
