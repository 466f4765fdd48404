name: {es: Realista, en: Realist}
place: {optimism: neutral, chaos: low}
reading: sum
tn: 11
fumble: 2-3
critical: 19-20
mood:
  es: Un mundo imparcial, donde se puede prever lo que pasará.
  en: An even-handed world, where you can see what is coming.
advice:
  es: >-
    La suma suele dar valores medios, así que planear rinde más que improvisar. Es la mejor tarjeta
    para encadenar muchas tiradas, como en una investigación larga.
  en: >-
    The sum tends towards middling values, so planning pays better than improvising. It is the best
    card for a long chain of rolls, such as a drawn-out investigation.
