number: 4
name: {es: Honor suicida y ceremonia del té, en: Suicidal Honour and Tea Ceremonies}
genre:
  es: >-
    Drama cortesano de samuráis
  en: >-
    Samurai court drama
world:
  es: >-
    Sois samuráis en un palacio donde cada reverencia tiene su medida y siempre hay alguien
    midiéndola.
  en: >-
    You are samurai in a palace where every bow has its proper depth, and someone is always
    measuring.
bars:
  - name: {es: Honor, en: Honour}
    bar: mental
    own: true
modules: [custom-bars]
settings: [social-duel]
items: [public-insult, calculated-snub, poisoned-compliment]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2, arcane: 3}
play:
  - es: >-
      Tienes una barra más, el Honor (§6.5), tan letal como la Física. La dañan los desaires y las
      faltas de etiqueta, que se tratan como armas de Daño Social con Abs: Reputación. Para
      absorberlo tiras Jerarquía ([criterio nuestro](ruling:soak-skill)).
    en: >-
      You have an extra bar, Honour (§6.5), as deadly as the Physical one. Snubs and breaches of
      etiquette harm it: treat them as weapons that deal Social Damage, with Soak: Reputation. You
      soak it with Hierarchy ([our ruling](ruling:soak-skill)).
  - es: >-
      Si la barra se llena, el personaje comete seppuku y su ficha se retira. Al aceptar esta receta
      en la sesión 0 estáis pactando esa muerte (§0.7).
    en: >-
      If the bar fills, the character commits seppuku and the sheet is retired. By accepting this
      recipe at session zero, you agree to that death (§0.7).
growth:
  - es: >-
      El renombre se compra con Llaves de Intimidación, Liderazgo o Persuasión. Por lejos que llegue
      tu nombre, no te da Rejilla ni deja a nadie sin tirada para resistirse (§4.8).
    en: >-
      Renown is bought as Keys in Intimidation, Leadership or Persuasion. However far your name
      travels, it gives no Grid and denies nobody a roll to resist (§4.8).
example:
  es: >-
    El chambelán devuelve sin abrir el regalo de Kaede, delante de todos. El ataque impacta, con
    Daño Social 2. Ella intenta absorberlo con Jerarquía y falla: en zoom Táctico, pierde dos
    casillas de Honor.
  en: >-
    In front of everyone, the chamberlain hands back Kaede’s gift unopened. The attack hits, for 2
    Social Damage. She tries to soak it with Hierarchy and fails: on the Tactical zoom, she loses
    two boxes of Honour.
