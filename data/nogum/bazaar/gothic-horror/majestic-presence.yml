name: {es: Presencia majestuosa, en: Majestic Presence}
group: blood-powers
category: artefact
effects:
  - kind: permit
    for: {es: Infundir miedo, en: Inspiring fear}
price: {points: 0, keys: 1}
notes:
  es: >-
    Inspiras miedo: quien esté por debajo de tu nivel necesita un éxito en una tirada Mental para
    poder atacarte. Ese éxito le sirve de Llave contra ti.
  en: >-
    You inspire fear: anyone below your level needs a successful Mental roll before they may attack
    you. That success serves as their Key against you.
