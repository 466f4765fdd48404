name: {es: Piel de escamas, en: Scaly Skin}
group: mutations
category: defence
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija, en: Fixed soak}
protection:
  fixed_soak: 1
price: {points: 1, keys: 0}
notes:
  es: >-
    Las escamas hacen de armadura y te quitan hasta 1 de daño. Tu aspecto te resta 2 en las tiradas
    sociales.
  en: >-
    The scales act as armour, taking off up to 1 damage. Your appearance puts your social rolls at
    −2.
