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
    Elígela si tus jugadores disfrutan preparando cada paso. Pueden contar con su bono, porque rara
    vez sale una pifia o un crítico, aunque encadenen muchas tiradas.
  en: >-
    Choose it if your players enjoy preparing every step. They can rely on their bonuses, as fumbles
    and criticals are rare even over a long chain of rolls.
