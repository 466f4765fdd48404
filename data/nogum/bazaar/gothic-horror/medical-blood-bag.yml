name: {es: Bolsa de sangre médica, en: Medical Blood Bag}
group: resources
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Solo para vampiros: cada bolsa borra 3 casillas.
  en: >-
    For vampires only: each bag clears 3 boxes.
