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
      Ha gastado el [bote aparte](term:separate-pot) en Arcano 2: es el comienzo recomendado,
      1·1·1·1·2. Ese nivel fija cuánto abarcan sus hechizos, pero no le da ninguno. El de fuego es
      un permiso, pagado con una Llave de [experiencia de salida](term:starting-experience).
    en: >-
      Her [separate pot](term:separate-pot) went on Arcane 2, the recommended start of 1·1·1·1·2.
      That level sets the size of spells, but grants none. Her fire is a permit, paid for with one
      Key of [starting experience](term:starting-experience).
  - es: >-
      Su fuego vence a los enemigos de nivel 1, aunque llenen una sala, y solo tira
      [Estilo](term:style). Por encima del nivel 2 necesita una Llave.
    en: >-
      Her fire needs no attack roll against level 1 enemies, even a roomful: she rolls only
      [Style](term:style). Above level 2 she needs a Key.
  - es: Si el DJ está de acuerdo, puede alzar un escudo mágico y absorber con Protección (+2).
    en: If the GM agrees, she can raise a magic shield and soak with Protection (+2).
