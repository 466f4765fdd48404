name: {es: Bala bendita, en: Blessed Bullet}
group: occultism
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Es una Llave de un solo uso contra demonios: les causa daño agravado, con Abs: Nula.
  en: >-
    It is a single-use Key against demons, and deals them aggravated damage with Soak: None.
