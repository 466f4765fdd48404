name: {es: Celeridad (velocidad), en: Celerity (Speed)}
group: blood-powers
category: artefact
effects:
  - kind: permit
    adjustment: unleashed
    for: {es: Una acción más cada turno, en: An additional action every turn}
price: {points: 0, keys: 3}
notes:
  es: >-
    Actúas dos veces en cada turno. La segunda acción sirve para atacar de nuevo o para huir sin
    tirar.
  en: You act twice each turn. The second action can be another attack, or an escape with no roll.
