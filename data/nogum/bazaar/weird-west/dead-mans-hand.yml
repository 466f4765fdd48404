name: {es: Mano del hombre muerto, en: Dead Man's Hand}
group: occultism
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Regresar como Resucitado, en: Returning as one of the Risen}
price: {points: 0, keys: 1}
notes:
  es: >-
    Llévala en el bolsillo y, si tu personaje abandona la historia, regresará como Resucitado, un
    zombi que conserva la inteligencia. Esa salida, y la forma que tome, sigue siendo un acuerdo de
    la mesa.
  en: >-
    Keep it in your pocket and, should your character exit the story, they return as one of the
    Risen, a zombie with its wits intact. That exit, and the form it takes, is still for the table
    to agree.
