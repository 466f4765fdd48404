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
    Cada turno tienes una acción más, con la que puedes hacer un segundo ataque o escapar de forma
    automática.
  en: >-
    Every turn you have an additional action, which lets you make a second attack or get away
    automatically.
