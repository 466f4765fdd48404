name: {es: Intangibilidad (fase), en: Intangibility (Phasing)}
group: superpowers
category: artefact
effects:
  - kind: permit
    for: {es: Atravesar paredes, en: Passing through walls}
  - kind: permit
    for: {es: Inmunidad al daño físico, en: Immunity to physical damage}
price: {points: 0, keys: 2}
notes:
  es: Ni las paredes ni el daño físico existen para ti. No protege de ataques místicos o de energía.
  en: >-
    Walls and physical damage are nothing to you. It is no protection from mystic or energy attacks.
