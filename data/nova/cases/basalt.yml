name: {es: Basalto, en: Basalt}
concept:
  es: Un gólem de cantera que se cansó de cargar piedras y ahora las talla. Habla poco, y casi siempre a destiempo.
  en: A quarry golem who tired of hauling stones and now carves them. He says little, and mostly at the wrong moment.
attributes: {physique: A, dexterity: C, agility: E, mind: C, constitution: A, will: B}
talents:
  brawling: B
  weapons: B
  athletics: C
  society: E
  determination: B
  endurance: B
  crafts: B
specialities:
  crafts: {es: cantería, en: stone carving}
development:
  attributes: {physique: 1}
  talents: {first-aid: 2}
perks:
  - name: {es: Fuerza de gólem, en: Golem strength}
    cost: 2
    note:
      es: Le permite empezar con Físico S.
      en: It lets him start with Physique S.
  - name: {es: Se hunde en el agua, en: Sinks in water}
    cost: -2
    note:
      es: No flota ni puede nadar.
      en: He can neither float nor swim.
reason:
  es: Lo esculpieron para mover bloques que no arrastraba una yunta de bueyes.
  en: He was hewn to shift blocks that a team of oxen could not drag.
