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
    Embistes al enemigo teletransportándote hasta él, y al hacerlo recargas escudo. Requiere un
    punto en Arcano (el Flujo).
  en: >-
    You ram an enemy by teleporting into them, recharging your shields as you do. Requires a point
    in Arcane (the Flow).
