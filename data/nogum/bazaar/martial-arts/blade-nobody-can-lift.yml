name: {es: El filo que nadie puede levantar, en: The Blade Nobody Can Lift}
group: artefacts
category: artefact
access: 0
price: {points: 0, keys: 0}
notes:
  es: La mesa acuerda cuánta experiencia adicional da entrenarse con él.
  en: The table agrees how much extra experience comes of training with it.
