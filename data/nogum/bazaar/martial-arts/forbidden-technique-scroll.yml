name: {es: Pergamino de técnica prohibida, en: Forbidden Technique Scroll}
group: artefacts
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Te permite comprar, a su precio normal, una técnica de nivel 4. Al leerlo se gasta, y anotas una
    consecuencia que no sanará sin otro arco.
  en: >-
    It lets you buy a level 4 technique at its normal price. Reading it uses it up, and you write
    down a consequence that will take another arc to heal.
