name: {es: Oído de pensamientos, en: Mind-ear}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Leer una mente, en: Reading a mind}
price: {points: 0, keys: 1}
notes:
  es: Oyes lo que piensa una persona.
  en: You hear what one person is thinking.
