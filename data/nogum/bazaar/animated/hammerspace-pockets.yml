name: {es: Espacio en los bolsillos, en: Hammerspace Pockets}
group: toon-powers
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Sacar cualquier objeto gracioso, en: Producing any funny object}
price: {points: 0, keys: 2}
notes:
  es: En tus bolsillos hay de todo y en todo momento, siempre que resulte gracioso en esa escena.
  en: Your pockets hold anything at any time, as long as it gets a laugh in that scene.
