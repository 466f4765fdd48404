name: {es: El filo que nadie puede levantar, en: The Blade Nobody Can Lift}
group: artefacts
category: artefact
access: 0
price: {points: 0, keys: 0}
notes:
  es: >-
    Pesa tanto que ganas experiencia adicional si te entrenas con ella. A qué ritmo, lo acordáis
    entre todos.
  en: >-
    It weighs so much that you earn extra experience by training with it. How quickly is for the
    table to agree.
