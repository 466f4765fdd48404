name: {es: Armadura de combate motorizada, en: Powered Combat Armour}
group: gadgets
category: weapon
access: 3
attack:
  damage: 2
  damage_note: {es: rayos, en: beams}
  dodge: partial
  soak: max-1
effects:
  - kind: grid
    levels: 2
    covers: [dodge, soak]
    for: {es: Sincronización del Ámbito Físico, en: Synchronisation of the Physical Sphere}
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 21}
notes:
  es: >-
    Da Sincronización a Rejilla 3 en el Ámbito Físico, fuerza incluida, y permite volar. Los rayos
    son de su ficha y no se pagan aparte. Cuesta 11 Llaves (Limitada) si a veces tienes que pasar
    sin ella.
  en: >-
    It grants Synchronisation at Grid 3 in the Physical Sphere, strength included, and lets you fly.
    The beams belong to its sheet and cost nothing more. It is 11 Keys (Limited) if you must
    sometimes do without it.
