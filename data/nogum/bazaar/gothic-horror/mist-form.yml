name: {es: Forma de niebla, en: Mist Form}
group: blood-powers
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Inmunidad al daño físico, en: Immunity to physical damage}
price: {points: 0, keys: 2}
notes:
  es: >-
    Convertido en niebla, absorbes por completo cualquier daño físico. Sigues siendo vulnerable a la
    magia, al fuego y a la luz del sol, y a nada más.
  en: >-
    As mist, you soak any physical damage completely. You remain vulnerable to magic, fire and the
    sun, and to nothing else.
