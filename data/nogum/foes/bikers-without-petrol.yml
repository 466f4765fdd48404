name: {es: Moteros sin gasolina, en: Bikers without petrol}
motive:
  es: Que nadie comente que van empujando las motos.
  en: To have nobody mention that they are pushing their bikes.
scenery: true
setting: post-apocalypse
notes:
  es: >-
    Hacen el ruido del motor con la boca y llegan a la emboscada sin resuello. No hay quien pierda
    contra ellos: tira [Estilo](term:style).
  en: >-
    They make the engine noises themselves, and reach the ambush out of breath. You cannot lose to
    them, so roll [Style](term:style).
