name: {es: Cuerda de la confesión, en: Confession Rope}
group: gadgets
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Arrancar la verdad, en: Compelling the truth}
price: {points: 0, keys: 1}
notes:
  es: >-
    Quien queda apresado en ella es incapaz de mentir. No hay absorción que valga (Abs: Nula).
  en: >-
    Anyone grappled with it is unable to lie. It cannot be soaked (Soak: None).
