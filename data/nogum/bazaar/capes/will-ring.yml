name: {es: Anillo de voluntad, en: Will Ring}
group: cosmic
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Crear cualquier objeto, en: Creating any object}
price: {points: 0, keys: 2}
notes:
  es: Mantén la concentración y tendrás, hecho de luz sólida, el objeto que quieras.
  en: Keep concentrating and you have whatever object you like, made of solid light.
