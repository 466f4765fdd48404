name: {es: Pulp desenfrenado, en: Unleashed Pulp}
place: {optimism: high, chaos: high}
reading: higher
tn: 6
fumble: 1-2
critical: 10
cost: 6-7
mood:
  es: Se gana a menudo, entre estropicios y facturas.
  en: Victories come often, and leave wreckage and bills behind.
advice:
  es: >-
    Los personajes se salen con la suya casi tanto como en la Épica, pero los aciertos justos se
    pagan. Cuanto peor es el bono, más se paga; un maestro apenas lo nota. Va bien con aventuras de
    látigo y sombrero, anime, wuxia y espadachines.
  en: >-
    Characters get their way nearly as often as on Epic, but narrow wins must be paid for. The lower
    the bonus, the more they pay; a master hardly notices. Good for treasure hunts, anime, wuxia and
    swashbuckling.
