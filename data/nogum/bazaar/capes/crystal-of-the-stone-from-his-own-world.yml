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
    Sirve contra un único ser, al que deja en Rejilla 1 y sin poderes. El precio va según los
    niveles que le quita (aquí cuatro, desde el 5), y un préstamo de la historia no se paga.
  en: >-
    It works on one being alone, who is left at Grid 1 with no powers. The price goes by the levels
    removed (four here, from 5), and a loan from the story is not paid for.
