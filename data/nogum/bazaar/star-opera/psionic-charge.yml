name: {es: Carga psiónica, en: Psionic Charge}
group: powers
category: weapon
attack:
  damage: 2
  dodge: partial
  soak: none
effects:
  - kind: permit
    for: {es: Teletransportarte hasta el blanco, en: Teleporting to the target}
price: {points: 1, keys: 2}
notes:
  es: >-
    El ataque incluye un teletransporte hasta el blanco y te recarga el escudo. Requiere un punto en
    Arcano (el Flujo).
  en: >-
    The attack includes a teleport to the target and recharges your shields. Requires a point in
    Arcane (the Flow).
