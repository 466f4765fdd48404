number: 4
name: {es: Honor suicida y ceremonia del té, en: Suicidal Honour and Tea Ceremonies}
genre: {es: La corte y la katana, en: The court and the katana}
world:
  es: Una corte de samuráis en la que una reverencia mal medida hace más daño que el acero.
  en: A samurai court in which a misjudged bow does more harm than steel.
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
      El Honor tiene barra propia (§6.5). Un desprecio o una falta de protocolo funcionan como un
      arma: causan Daño Social, que se absorbe con Reputación.
    en: >-
      Honour has a bar to itself (§6.5). A slight or a lapse in protocol works as a weapon: it deals
      Social Damage, which is soaked with Reputation.
  - es: >-
      Perder todo el Honor es la deshonra definitiva: el personaje comete seppuku y su ficha se
      retira. Elegir esta receta en la sesión 0 equivale a pactar esa muerte (§0.7).
    en: >-
      Losing all your Honour is the final disgrace: the character commits seppuku and the sheet is
      retired. Choosing this recipe at session zero amounts to agreeing to that death (§0.7).
growth:
  - es: >-
      El Social no pasa de 1 aunque tu palabra pese en toda una provincia. Ese renombre son Llaves
      de Persuasión, Liderazgo o Intimidación, porque a un humano siempre le queda su tirada para
      resistirse (§4.8).
    en: >-
      Social stays at 1 even if your word carries across a province. Such renown is Keys in
      Persuasion, Leadership or Intimidation, because a human always has a roll left to resist
      (§4.8).
example:
  es: >-
    Un rival elogia ante el señor «lo bien que te retiraste en el vado». Es un ataque de Daño Social
    1. Fallas la absorción y marcas Honor sin que nadie haya desenvainado.
  en: >-
    Before your lord, a rival praises “how well you withdrew at the ford”. It is an attack for 1
    Social Damage. You fail the soak and mark Honour without a blade being drawn.
