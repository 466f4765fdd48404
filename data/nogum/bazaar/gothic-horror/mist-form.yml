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
    Para herirte en esta forma hace falta magia, sol o fuego. El resto del daño físico lo absorbes
    entero.
  en: >-
    Wounding you in this form takes magic, sun or fire. You soak all other physical damage in full.
