name: {es: Visor de detective, en: Detective Visor}
group: gadgets
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Ver a través de los cuerpos, en: Seeing through bodies}
price: {points: 0, keys: 1}
notes:
  es: Detecta huellas y latidos, y te deja ver el esqueleto a través del cuerpo.
  en: It picks up fingerprints and heartbeats, and shows you the skeleton inside a body.
