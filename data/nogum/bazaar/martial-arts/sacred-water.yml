name: {es: Agua sagrada, en: Sacred Water}
group: artefacts
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Al beberla sufres 2 de daño, y una habilidad que tengas a +2 pasa a +4.
  en: Drink it and you take 2 damage, while one skill you have at +2 becomes +4.
