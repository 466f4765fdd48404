name: {es: Cristal de la piedra de su propio mundo, en: Crystal of the Stone from His Own World}
group: cosmic
category: artefact
effects:
  - kind: level
    levels: 4
    adjustment: limited
    for: {es: Solo contra un ser concreto, en: Against one particular being only}
price: {points: 0, keys: 8}
notes:
  es: >-
    El punto débil de un único ser: ante él, el héroe invulnerable se queda sin poderes y cae de
    Rejilla 5 a Rejilla 1. Prestado por la historia es gratis; si te lo quedas, el precio depende de
    los niveles que quita, aquí cuatro.
  en: >-
    The weakness of one being alone: it strips the invulnerable hero of their powers and takes them
    from Grid 5 down to Grid 1. On loan from the story it is free; if you keep it, the price depends
    on the levels it removes, four in this case.
