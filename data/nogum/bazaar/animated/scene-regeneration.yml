name: {es: Regeneración de escena, en: Scene Regeneration}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Curar las consecuencias entre escenas, en: Healing consequences between scenes}
price: {points: 0, keys: 1}
notes:
  es: Al cambiar de escena, borra todo tu daño y todas tus consecuencias.
  en: When the scene changes, clear all your damage and all your consequences.
