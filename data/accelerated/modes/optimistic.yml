name: {es: Optimista, en: Optimistic}
order: 1
reading: higher
tn: 6
fumble: 1
critical: 10
blocks: 3
mood:
  es: >-
    Los personajes llevan las de ganar. Cuenta el dado más alto, así que abundan los críticos y
    apenas hay pifias.
  en: >-
    The odds favour the characters. The higher die counts, so criticals are common and fumbles rare.
