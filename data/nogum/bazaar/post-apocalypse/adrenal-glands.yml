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
  es: >-
    Mientras peleas, lanzas 2d10 y usas el mejor dado (Optimismo Alto). Al acabar el combate sufres
    daño mental.
  en: >-
    While fighting, roll 2d10 and keep the better die (High Optimism). Once the fight is over you
    take mental damage.
