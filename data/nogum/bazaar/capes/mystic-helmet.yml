name: {es: Casco místico, en: Mystic Helmet}
group: cosmic
category: defence
effects:
  - kind: permit
    for: {es: Inmunidad a la telepatía, en: Immunity to telepathy}
price: {points: 0, keys: 1}
notes:
  es: Con él puesto, la telepatía no te afecta.
  en: While you wear it, telepathy has no effect on you.
