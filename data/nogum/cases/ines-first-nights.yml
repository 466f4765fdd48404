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
      Esta campaña de la [receta 13](recipe:13) se juega en [](card:anguish), con
      [lectura tangible](term:tangible-reading), y quiere que los mortales puedan tirar contra Inés.
      Por eso toda su Rejilla está a 1 y el bote se reparte en cinco Llaves de un nivel. En esas
      Disciplinas cuenta como nivel 2 contra cualquiera. Ninguna es Limitada, porque con un solo
      nivel no se ahorra nada (§4.3).
    en: >-
      This campaign of [recipe 13](recipe:13) is played on [](card:anguish) with the
      [tangible reading](term:tangible-reading), and mortals are meant to get rolls against Inés. So
      her Grid is 1 throughout, and the pot goes on five one-level Keys. In those Disciplines she
      counts as level 2 against anyone. None is Limited, since that saves nothing at one level
      (§4.3).
  - es: >-
      Una Llave sube el nivel y deja el bono como estaba. Inés no ha comprado Potencia: si echa un
      pulso con un igual, tira con el {=+character.steps.domain} de Vigor. A un humano de nivel 1 le
      gana seguro, y solo tira Estilo (§3.5).
    en: >-
      A Key raises the level and leaves the bonus alone. Inés has not bought Might, so she
      arm-wrestles an equal with her {=+character.steps.domain} in Vigour. Against a level 1 human
      she is sure to win, and rolls only for Style (§3.5).
  - es: >-
      Como tiene Arcano, toda su mesa empieza con {=character.arcane_points} puntos. Aún no sabe
      ningún hechizo: el Don es solo el requisito para comprarlos (§4.7).
    en: >-
      Because she has Arcane, everyone at her table starts with {=character.arcane_points} points.
      She knows no spells yet: Gift is only the prerequisite for buying them (§4.7).
