name: {es: Pulp desenfrenado, en: Unleashed Pulp}
place: {optimism: high, chaos: high}
reading: higher
tn: 6
fumble: 1-2
critical: 10
cost: 6-7
mood:
  es: Casi todo sale bien, aunque a menudo con algún estropicio.
  en: Most things work out, though often with some breakage.
advice:
  es: >-
    Para aventuras rápidas y revueltas. Ten complicaciones a mano, sobre todo para los novatos: con
    el peor bono tiene coste una tirada de cada tres; con el mejor, una de cada veinte.
  en: >-
    For fast, unruly adventures. Keep complications handy, above all for the unskilled: one roll in
    three has a cost at the worst bonus, and one in twenty at the best.
