title: {es: Contratiempos, en: Trouble}
die: 6
columns: [{es: Qué pasa, en: What happens}]
rows:
  - roll: 1-4
    cells: [{es: Pierdes tiempo., en: You lose time.}]
  - roll: 5-6
    cells: [{es: Alguien te oye., en: Someone hears you.}]
