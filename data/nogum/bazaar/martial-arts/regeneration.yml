name: {es: Regeneración (unión definitiva), en: Regeneration (final merge)}
group: ki
category: artefact
effects:
  - kind: permit
    for: {es: Regenerarte, en: Regenerating}
price: {points: 0, keys: 1}
notes:
  es: Cuando te quedas sin un miembro, recobras un bloque de vida.
  en: Losing a limb gives you back one block of health.
