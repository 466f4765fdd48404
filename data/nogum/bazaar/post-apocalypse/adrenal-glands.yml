name: {es: Glándulas de adrenalina, en: Adrenal Glands}
group: mutations
category: artefact
effects:
  - kind: bonus
    amount: 2
    adjustment: limited
    for: {es: Usar el mejor dado en combate, en: Keeping the better die in combat}
price: {points: 1, keys: 0}
notes:
  es: Cada combate te deja daño mental, a cambio de jugarlo con el mejor de 2d10 (Optimismo Alto).
  en: >-
    Every fight leaves you with mental damage, in return for playing it with the better of 2d10
    (High Optimism).
