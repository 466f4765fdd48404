name: {es: Visor de detective, en: Detective Visor}
group: gadgets
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Ver a través de los cuerpos, en: Seeing through bodies}
price: {points: 0, keys: 1}
notes:
  es: Ves el interior de un cuerpo, del pulso a los huesos, y las huellas de una superficie.
  en: You see inside a body, from pulse to bones, and the prints on a surface.
