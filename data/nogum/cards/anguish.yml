name: {es: Angustia, en: Anguish}
place: {optimism: low, chaos: low}
reading: lower
tn: 6
fumble: 1
critical: 10
doubles: true
mood:
  es: El mundo desgasta sin hacer ruido.
  en: The world grinds you down without a sound.
advice:
  es: >-
    Se falla mucho y sin aspavientos, y cada punto de bono es precioso. Para que no aburra, cada
    fallo debe costar algo: una salida, unas horas, una oportunidad. Encaja con distopías y
    catástrofes lentas, mejor en dosis cortas.
  en: >-
    Failure is frequent and undramatic, and every point of bonus is precious. To keep it from
    dragging, have each failure cost something: an exit, a few hours, an opening. It fits dystopias
    and slow catastrophes, best in short doses.
