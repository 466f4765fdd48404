name: {es: "Inés, las primeras noches", en: "Inés, the first nights"}
concept:
  es: Una vampira recién convertida que todavía no domina el hambre.
  en: A newly turned vampire who has yet to master her hunger.
order: 1
recipe: 13
card: anguish
zoom: tactical
arcane_at_table: true
skills:
  [dexterity, stealth, vigour, brawling, wits, alertness, influence, deception, seduction, gift,
   alteration, divination]
signatures:
  - {discipline: seduction, name: {es: Que la inviten a entrar, en: Being invited in}}
keys:
  - {discipline: fortitude}
  - {discipline: might}
  - {discipline: athletics}
  - {discipline: brawling}
  - {discipline: stealth}
notes:
  - es: >-
      Inés aún no sabe ningún hechizo, aunque el Don le permitirá comprarlos (§4.7). Por tener
      Arcano, toda su mesa empieza con {=character.arcane_points} puntos.
    en: >-
      Inés knows no spells yet, though Gift will let her buy them (§4.7). Because she has Arcane,
      everyone at her table starts with {=character.arcane_points} points.
  - es: >-
      Lo que tiene de vampira son cinco Llaves de un nivel, pagadas con el bote. Valen contra
      cualquiera, porque hacerlas Limitadas no ahorraría nada (§4.3). Suben el nivel y dejan el bono
      como estaba. Inés no ha comprado Potencia: si echa un pulso con otro de nivel 2, tira con el
      {=+character.steps.domain} de Vigor. A un humano le gana seguro, y solo tira Estilo (§3.5).
    en: >-
      What makes her a vampire is five one-level Keys, bought from the pot. They work against
      anyone, since making them Limited would save nothing (§4.3). They raise the level and leave
      the bonus alone. Inés has not bought Might, so she arm-wrestles someone of level 2 with her
      {=+character.steps.domain} in Vigour. Against a human she is sure to win, and rolls only for
      Style (§3.5).
  - es: >-
      Fuera de esas Disciplinas es de nivel 1, y los mortales tiran contra ella. Es lo que busca
      esta campaña de la [receta 13](recipe:13), que se juega en [](card:anguish) y con [lectura
      tangible](term:tangible-reading).
    en: >-
      Outside those Disciplines she is level 1, and mortals roll against her. That is the aim of
      this campaign of [recipe 13](recipe:13), played on [](card:anguish) with the [tangible
      reading](term:tangible-reading).
