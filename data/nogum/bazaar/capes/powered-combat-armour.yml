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
    Por Sincronización, tu Ámbito Físico pasa a nivel 3 de Rejilla, con la superfuerza que eso
    supone. Además vuela y dispara rayos, que forman parte de la ficha de la armadura. Si no puedes
    contar siempre con ella, es Limitada y se queda en 11 Llaves.
  en: >-
    Synchronisation takes your Physical Sphere to Grid level 3, super strength included. The suit
    also flies and fires beams, which are part of its own sheet. If you cannot always count on
    having it, it is Limited and comes to 11 Keys.
