name: {es: El inhalador de combate, en: The combat inhaler}
group: mutations
category: artefact
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Ganas acciones adicionales por un turno, y te enganchas desde la primera dosis.
  en: You gain extra actions for a turn, and are hooked from the first dose.
