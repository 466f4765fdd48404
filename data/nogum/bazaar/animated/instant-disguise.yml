name: {es: Disfraz instantáneo, en: Instant Disguise}
group: toon-powers
category: artefact
effects:
  - kind: level
    levels: 1
    for: {es: Engaño, en: Deception}
price: {points: 0, keys: 1}
notes:
  es: >-
    En 1 segundo pasas por una mujer o una abuelita. Tu Engaño cuenta como de nivel 2, así que un
    personaje de nivel 1 no puede ni tirar para descubrirte.
  en: >-
    In 1 second you pass for a woman or a little old lady. Your Deception counts as level 2, so a
    level 1 character cannot even roll to find you out.
