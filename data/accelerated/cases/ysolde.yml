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
      Ysolde sigue el reparto recomendado: ha puesto el [bote](term:separate-pot) en subir Arcano.
      Ese nivel agranda sus hechizos, pero no le regala ninguno, así que paga el fuego con una Llave
      de [experiencia de salida](term:starting-experience).
    en: >-
      Ysolde follows the recommended start, and has put her [pot](term:separate-pot) into raising
      Arcane. That level makes her spells larger but gives her none, so she pays for the fire with a
      Key of [starting experience](term:starting-experience).
  - es: >-
      Una banda entera de nivel 1 arde sin remedio, y ella solo tira [Estilo](term:style). Para
      chamuscar a un dragón tendrá que buscarse una Llave.
    en: >-
      A whole gang of level 1 cut-throats burns regardless, and she rolls only [Style](term:style).
      To singe a dragon, she will have to find a Key.
  - es: Con permiso del DJ, levanta un escudo mágico y usa Protección para absorber.
    en: With the GM's leave, she raises a magic shield and uses Protection to soak.
