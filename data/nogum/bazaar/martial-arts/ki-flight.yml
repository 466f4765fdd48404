name: {es: Vuelo de ki, en: Ki Flight}
group: ki
category: artefact
effects:
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
notes:
  es: Vuelas muy deprisa y por donde quieras.
  en: You fly very fast, wherever you please.
