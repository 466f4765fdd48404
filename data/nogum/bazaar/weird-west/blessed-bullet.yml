name: {es: Bala bendita, en: Blessed Bullet}
group: occultism
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Un demonio no puede absorber su daño (Abs: Nula), que además es agravado. Funciona como Llave
    narrativa contra demonios, y cada bala sirve una vez.
  en: >-
    A demon cannot soak its damage (Soak: None), which is also aggravated. It acts as a narrative
    Key against demons, and each bullet works once.
