name: {es: Bichero, en: Boathook}
category: weapon
group: deck
access: 0
attack:
  damage: 2
  dodge: hard
  soak: max-1
effects:
  - kind: bonus
    amount: 2
    adjustment: limited
    for: {es: Abordar, en: Boarding}
price: {points: 4, keys: 0}
notes: {es: Engancha cabos y tobillos., en: It catches ropes and ankles.}
former_ids: [pole]
