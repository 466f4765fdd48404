name: {es: Bolsa de sangre médica, en: Medical Blood Bag}
group: resources
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: El vampiro que la bebe recupera 3 casillas; en humanos no tiene efecto. Solo sirve una vez.
  en: A vampire who drinks it recovers 3 boxes; it has no effect on humans. It works only once.
