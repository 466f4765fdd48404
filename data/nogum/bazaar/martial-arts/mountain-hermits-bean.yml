name: {es: Semilla del viejo de la montaña, en: The Mountain Hermit's Bean}
group: artefacts
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Al comerla recuperas en el acto tu vida y tu energía por completo.
  en: Eat it and your health and energy come back in full, at once.
