name: {es: Pesadilla, en: Nightmare}
place: {optimism: low, chaos: high}
reading: lower
tn: 6
fumble: 1
critical: 10
mood:
  es: Un mundo hostil que golpea sin motivo ni aviso.
  en: A hostile world that strikes without reason or warning.
advice:
  es: >-
    Avisa al grupo, y procura que no pase de una escena o una sesión. Un 1 en cualquier dado es
    pifia, incluso con el mejor bono. Los aciertos son los mismos que en Angustia.
  en: >-
    Warn the group, and try to keep it to a scene or a session. A 1 on either die is a fumble, even
    at the best bonus. Successes come as often as on Anguish.
