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
      Aquí puedes perder al personaje sin recibir un rasguño: quien llena su barra de Honor comete
      seppuku. Elegir esta receta en la sesión 0 equivale a pactar esa muerte (§0.7).
    en: >-
      Here you can lose a character without a scratch: anyone whose Honour bar fills commits
      seppuku. Choosing this recipe at session zero amounts to agreeing to that death (§0.7).
  - es: >-
      El Honor se añade a las demás barras (§6.5), y lo defiendes con Jerarquía ([criterio
      nuestro](ruling:soak-skill)). Tírala para absorber cada desaire o falta de etiqueta, que es un
      ataque de Daño Social con Abs: Reputación.
    en: >-
      Honour is added to your other bars (§6.5), and you defend it with Hierarchy ([our
      ruling](ruling:soak-skill)). Roll that to soak each snub or breach of etiquette, which is an
      attack for Social Damage with Soak: Reputation.
growth:
  - es: >-
      Hasta el último criado tira para resistirse a ti (§4.8). Tu renombre se queda en Llaves de
      Intimidación, Liderazgo o Persuasión, sin subir la Rejilla.
    en: >-
      Even the lowliest servant rolls to resist you (§4.8). Your renown amounts to Keys in
      Intimidation, Leadership or Persuasion, and raises no Grid level.
example:
  es: >-
    El chambelán devuelve sin abrir el regalo de Kaede, delante de todos. El ataque impacta, con
    Daño Social 2. Ella intenta absorberlo con Jerarquía y falla: en zoom Táctico, pierde dos
    casillas de Honor.
  en: >-
    In front of everyone, the chamberlain hands back Kaede’s gift unopened. The attack hits, for 2
    Social Damage. She tries to soak it with Hierarchy and fails: on the Tactical zoom, she loses
    two boxes of Honour.
