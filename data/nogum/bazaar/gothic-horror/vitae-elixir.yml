name: {es: Elixir de vitae (sangre de anciano), en: Vitae Elixir (elder's blood)}
group: resources
category: artefact
access: 3
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Quien lo bebe pasa a ser esclavo del donante. La dosis da una escena a Rejilla 3.
  en: Whoever drinks it becomes the donor's thrall. The dose gives one scene at Grid 3.
