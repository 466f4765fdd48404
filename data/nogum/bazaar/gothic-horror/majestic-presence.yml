name: {es: Presencia majestuosa, en: Majestic Presence}
group: blood-powers
category: artefact
effects:
  - kind: permit
    for: {es: Infundir miedo, en: Inspiring fear}
price: {points: 0, keys: 1}
notes:
  es: >-
    Para atacarte, alguien de menor nivel necesita una Llave: vencer el miedo con una tirada Mental.
  en: >-
    To attack you, someone of a lower level needs a Key: overcoming their fear with a Mental roll.
