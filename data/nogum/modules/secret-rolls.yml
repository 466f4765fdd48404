name: {es: El DJ tira en oculto, en: The GM rolls in secret}
order: 9
summary:
  es: >-
    Los jugadores actúan sin saber qué ha salido en los dados.
  en: >-
    The players act without knowing what the dice showed.
rules:
  - es: >-
      Solo puede usarse si lo acordáis en la [sesión 0](term:session-zero), pues los acuerdos de la
      mesa obligan también al DJ.
    en: >-
      Use this only if you agreed to it at [session zero](term:session-zero): the table’s agreements
      bind the GM as well.
  - es: >-
      Todas las tiradas arriesgadas pasan a ser tiradas ocultas del DJ, incluidas las de los
      jugadores. El DJ te cuenta lo que ocurre, pero no te da ninguna cifra. Es una idea parecida a
      la caja negra (§8).
    en: >-
      The GM makes every risky roll out of sight, the players’ included. You learn how your attempt
      turns out in the story, but you hear no numbers. The black box (§8) is a similar idea.
  - es: >-
      En la variante extrema, el DJ tiene además permiso para mentir sobre los resultados.
    en: >-
      In the extreme variant, the GM also has leave to lie about the results.
example:
  es: >-
    «Busco micrófonos en el despacho». Suenan los dados tras la pantalla. «No encuentras ninguno».
    Tendrás que decidir si hablas sin saber qué has sacado.
  en: >-
    “I sweep the office for bugs.” Dice rattle behind the screen. “You find none.” You will have to
    decide whether to talk without knowing what you rolled.
attention: some
upkeep:
  es: >-
    El DJ carga con las tiradas de toda la mesa.
  en: >-
    The whole table’s rolling falls to the GM.
avoid:
  es: >-
    No lo habéis acordado, o a los jugadores les gusta tirar.
  en: >-
    You have not agreed to it, or the players like rolling dice.
