name: {es: Primera marcha, en: First Gear}
place: {optimism: neutral, chaos: medium}
reading: red
tn: 6
fumble: 1
critical: 10
mood:
  es: Sin bono, te lo juegas a cara o cruz.
  en: With no bonus, it is heads or tails.
advice:
  es: >-
    Si dudas qué tarjeta poner, pon esta. Es la más fácil de explicar y de calcular: solo miras el
    dado rojo, y con cada +1 te vale una cara más.
  en: >-
    When unsure which card to put out, use this one. It is the easiest to teach and to reckon: you
    look only at the red die, and each +1 wins you another face.
