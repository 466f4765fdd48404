name: {es: El inhalador de combate, en: The combat inhaler}
group: mutations
category: artefact
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Basta una dosis para crear adicción. El turno en que la tomas tienes acciones adicionales.
  en: One dose is enough to addict you. On the turn you take it, you have additional actions.
