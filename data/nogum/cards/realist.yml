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
    Elígela cuando haya que encadenar muchas tiradas, como en una investigación larga. Los extremos
    son raros, y los jugadores pueden hacer planes contando con su bono.
  en: >-
    Choose it for a long chain of rolls, such as a drawn-out investigation. Extremes are rare, so
    the players can make plans that rely on their bonuses.
