name: {es: Guantelete magnético, en: Magnetic Gauntlet}
group: inventions
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Desarmar a distancia, en: Disarming at a distance}
price: {points: 0, keys: 1}
notes:
  es: >-
    Desarma a distancia: el arma del rival sale volando hacia ti.
  en: >-
    It disarms from a distance: your opponent's weapon flies towards you.
