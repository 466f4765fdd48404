name: {es: Vuelo supersónico, en: Supersonic Flight}
group: superpowers
category: artefact
effects:
  - kind: permit
    for: {es: Viajar volando, en: Travelling by flight}
price: {points: 0, keys: 1}
notes:
  es: Te basta 1 turno para volar de una punta a otra de la ciudad.
  en: Flying from one end of the city to the other takes you just 1 turn.
