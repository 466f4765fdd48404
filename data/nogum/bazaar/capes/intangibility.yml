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
  es: >-
    Las paredes no te detienen y el daño físico no te afecta. El daño de energía y el místico sí te
    hieren.
  en: >-
    Walls do not stop you and physical damage does not affect you. Energy and mystic damage still
    hurt.
