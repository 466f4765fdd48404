name: {es: Anillo de voluntad, en: Will Ring}
group: cosmic
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Crear cualquier objeto, en: Creating any object}
price: {points: 0, keys: 2}
notes:
  es: >-
    Das forma, con luz sólida, a cualquier objeto que imagines. Desaparece cuando dejas de
    concentrarte.
  en: >-
    You shape any object you can imagine out of solid light. It vanishes when you stop
    concentrating.
