nogum.readings.red: {es: Dado rojo, en: Red die}
nogum.readings.sum: {es: Suma, en: Sum}
nogum.readings.higher: {es: Dado mayor, en: Higher die}
nogum.readings.lower: {es: Dado menor, en: Lower die}
nogum.readings.reading: {es: Lectura, en: Reading}
nogum.readings.range: {es: Rango, en: Range}
nogum.readings.mean: {es: Media, en: Average}
nogum.readings.spread: {es: Dispersión, en: Spread}
nogum.readings.value: {es: Valor, en: Value}
nogum.readings.exactly: {es: Justo, en: Exactly}
nogum.readings.at-most: {es: Como mucho, en: At most}
nogum.readings.at-least: {es: Al menos, en: At least}
nogum.readings.chart:
  es: "{reading}: probabilidad de cada valor"
  en: "{reading}: the chance of each value"

nogum.compare.caption:
  es: "{card} y {other}: cuántas tiradas salen adelante"
  en: "{card} and {other}: how often a roll works"
nogum.twists.column: {es: Columna, en: Column}
nogum.twists.rate: {es: Tasa de giros, en: Twist rate}
nogum.twists.caption:
  es: Pifias más éxitos con coste, sin bono
  en: Fumbles plus successes at a cost, with no bonus
