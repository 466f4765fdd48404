name: {es: Casco con visor táctico, en: Helmet with Tactical Visor}
group: shields
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Apuntar con el visor, en: Aiming with the visor}
price: {points: 1, keys: 0}
notes:
  es: >-
    Cuenta como mira automática: tus blancos no se benefician de la cobertura ligera.
  en: >-
    It counts as an automatic sight: your targets gain nothing from light cover.
