name: {es: Ouija, en: Ouija Board}
group: dirty-magic
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Hablar con el más allá, en: Speaking with the beyond}
price: {points: 0, keys: 1}
notes:
  es: Cada consulta al más allá puede traer a un enemigo.
  en: Any question put to the beyond may bring an enemy through.
