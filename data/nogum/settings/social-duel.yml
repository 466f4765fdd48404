name: {es: El Duelo Social, en: The Social Duel}
order: 11
summary:
  es: Pullas, rumores y chantajes, tasados como armas.
  en: Barbs, rumours and blackmail, priced as weapons.
groups:
  - {id: arsenal, name: {es: Arsenal social, en: Social arsenal}}
