title: {es: Contratiempos, en: Trouble}
die: 2d6
columns: [{es: Qué pasa, en: What happens}]
rows:
  - roll: 2-4
    cells: [{es: Se te rompe algo., en: Something of yours breaks.}]
  - roll: 5-8
    cells: [{es: Pierdes tiempo., en: You lose time.}]
  - roll: 9-12
    cells: [{es: Alguien te oye., en: Someone hears you.}]
