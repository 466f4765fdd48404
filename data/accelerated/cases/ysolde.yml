name: {es: Ysolde de Brasa, en: Ysolde of the Embers}
concept:
  es: Canalizadora errante, para un mundo de fantasía.
  en: A wandering channeller, for a fantasy world.
order: 3
experience: {keys: 1}
grid: {arcane: 2}
skills:
  - gift
  - projection
  - protection
  - ritual
  - summoning
  - erudition
  - occultism
  - humanities
  - dexterity
  - stealth
  - influence
  - persuasion
signatures:
  - {discipline: projection, name: {es: Fuego, en: Fire}}
spells:
  - name: {es: Fuego, en: Fire}
    attack: {damage: 2, dodge: partial, soak: max-1}
    note:
      es: Con Arcano 2 abarca toda una sala, sin pagar más.
      en: At Arcane 2 it fills a whole room, at no extra cost.
gear: [staff]
notes:
  - es: >-
      Si el DJ le deja alzar un escudo mágico, absorbe con Protección (+2).
    en: >-
      If the GM lets her raise a magic shield, she soaks with Protection (+2).
  - es: >-
      Contra un nivel superior al 2, su fuego necesita una Llave. Contra enemigos de nivel 1, aunque
      llenen una sala, le basta tirar [Estilo](term:style).
    en: >-
      Against anything above level 2, her fire needs a Key. Against level 1 enemies, even a roomful,
      she rolls only [Style](term:style).
  - es: >-
      El hechizo es un permiso, pagado con una Llave de [experiencia de
      salida](term:starting-experience). Su tamaño lo da Arcano 2, comprado con el [bote
      aparte](term:separate-pot): es el comienzo recomendado, 1·1·1·1·2.
    en: >-
      The spell is a permit, paid for with one Key of [starting
      experience](term:starting-experience). Its size comes from Arcane 2, bought with the [separate
      pot](term:separate-pot): the recommended start of 1·1·1·1·2.
