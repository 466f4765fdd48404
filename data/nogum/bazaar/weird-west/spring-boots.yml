name: {es: Botas de resorte, en: Spring Boots}
group: inventions
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Saltar 3 m, en: Jumping 3 m}
price: {points: 0, keys: 1}
notes:
  es: Dan saltos de 3 m, aunque puedes acabar en el suelo.
  en: They give you 3 m jumps, though you may take a fall.
