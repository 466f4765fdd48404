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
    Te permite volver a la historia como Resucitado, un zombi lúcido. Tienes que llevarla encima en
    el momento de tu salida, que se acuerda en la mesa como cualquier otra.
  en: >-
    It lets you return to the story as one of the Risen, a zombie of sound mind. You must have it on
    you at your exit, which the table agrees like any other.
