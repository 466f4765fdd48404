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
    Aciertas tanto como en Angustia, pero un 1 en cualquier dado es pifia. Con el mejor bono, todo
    lo que falles lo será. Avisa al grupo y limítala a una sesión o a una escena breve.
  en: >-
    You succeed as often as on Anguish, but a 1 on either die is a fumble. At the best bonus, every
    miss is one. Warn the group, and limit it to one session or a short scene.
