name: {es: "Caso A, el héroe de acción", en: "Case A, the action hero"}
concept:
  es: Un especialista, con tres Firmas y dos Ámbitos vacíos.
  en: A specialist, with three Signatures and two empty Spheres.
order: 8
arcane_at_table: true
skills: [vigour, fortitude, weapons, wits, alertness, tactics, operations, driving]
signatures:
  - {discipline: fortitude, name: {es: Aguantar el dolor, en: Shrug Off Pain}}
  - {discipline: weapons, name: {es: Pistolas, en: Pistols}}
  - {discipline: driving, name: {es: Persecuciones, en: Car Chases}}
keys:
  - {discipline: weapons}
  - {discipline: alertness}
blank_keys: 3
notes:
  - es: >-
      No toca el Arcano, pero comparte mesa con el [caso B](case:case-b), que sí, y por eso reparte
      {=character.arcane_points} puntos. Sus [Llaves en blanco](term:blank-key) ya están pagadas:
      dirá qué son la primera vez que las use.
    en: >-
      He has no Arcane, but shares a table with [case B](case:case-b), who does, and so has
      {=character.arcane_points} points. His [blank Keys](term:blank-key) are paid for already: he
      will say what each is when he first uses it.
