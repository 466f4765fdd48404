number: 13
name:
  es: Política de comunidad de vecinos (con colmillos)
  en: Homeowners’ Association Politics (with Fangs)
also: {es: Los albinos y los sacos de dados, en: The Albinos and the Dice Bags}
genre: {es: Horror gótico, en: Gothic horror}
world:
  es: >-
    Los vampiros de la ciudad obedecen a un Príncipe, respetan el escalafón y conspiran contra los
    dos.
  en: >-
    The city’s vampires obey a Prince, respect the pecking order and plot against both.
card: realist
other_cards:
  - card: anguish
    when:
      es: >-
        si jugáis las primeras noches
      en: >-
        if you are playing the first nights
bars:
  - name: {es: Sed, en: Thirst}
    bar: mental
  - name: {es: Humanidad, en: Humanity}
    bar: spiritual
modules: [custom-bars]
tables: [lost-thirst, lost-beast]
settings: [gothic-horror, social-duel]
items: [majestic-presence, wooden-stake, medical-blood-bag]
ceiling: {physical: 2, mental: 2, social: 4, technical: 1, arcane: 3}
play:
  - es: >-
      En la sesión 0, elegid uno de dos modos. En las primeras noches tenéis Rejilla 1 y unas pocas
      Llaves físicas, y los mortales tiran contra vosotros: mira [](case:ines-first-nights). En la
      corte, el bote os da Físico 2 (§5.2) y se usa la lectura narrativa (§3.2), de modo que los
      mortales corrientes ya no cuentan para la historia: mira [](case:ines-at-court). Se sugiere
      Realista porque la intriga agradece resultados previsibles.
    en: >-
      At session zero, choose one of two modes. In the first nights you have Grid 1 and a few
      physical Keys, and mortals roll against you: see [](case:ines-first-nights). At court, the pot
      gives you Physical 2 (§5.2) and the narrative reading applies (§3.2), so ordinary mortals no
      longer matter to the story: see [](case:ines-at-court). Realist is suggested because intrigue
      needs predictable outcomes.
  - es: >-
      Los vampiros tienen Arcano; los humanos, no. Un vampiro prospera a base de Llaves, porque la
      Generación no da Rejilla: los más viejos las acumulan en Entereza, Intimidación o Sigilo. Con
      ellas se pagan también los poderes de la sangre, que son hechizos (§4.7) y deberían salir
      caros.
    en: >-
      Every vampire has Arcane, and no human does. Vampires advance through Keys, since Generation
      gives no Grid: the oldest pile them up in Fortitude, Intimidation or Stealth. Keys also pay
      for the powers of the blood, which are spells (§4.7) and are best made dear.
  - es: >-
      Dos barras cambian de nombre. La Espiritual es la Humanidad, y mide el avance de la Bestia. La
      Mental es la Sed, que no se gasta como un recurso: si se llena entras en frenesí, y antes ya
      te va quitando concentración, prudencia y autocontrol.
    en: >-
      Two bars are renamed. The Spiritual one is Humanity, and tracks the advance of the Beast. The
      Mental one is Thirst, which is not a resource to spend. Fill it and you go into a frenzy; on
      the way, it erodes your concentration, caution and self-control.
growth:
  - es: >-
      Tu meta puede ser el puesto del Príncipe: con Social 4 abarcas una ciudad y los mortales no
      tiran para resistirse (§3.3). Por encima solo hay PNJ, de nivel 5. Tendrás que ganarte jugando
      cada nivel, salvo el Físico 2 del bote en la corte.
    en: >-
      You might aim for the Prince’s seat: Social 4 spans a city and leaves mortals no roll to
      resist (§3.3). Above that there are only NPCs, at level 5. You must earn every level in play,
      apart from the pot’s Physical 2 at court.
example:
  es: >-
    Un fotógrafo te sorprende bebiendo y echa a correr. En las primeras noches, sin Llave en
    Atletismo, tiráis los dos y puede escaparse. En la corte tienes Físico 2: lo alcanzas sin tirar,
    y solo falta decidir qué haces con él.
  en: >-
    A photographer catches you feeding and bolts. In the first nights, with no Key in Athletics, you
    both roll and he may get away. At court you have Physical 2: you catch him without rolling, and
    need only decide what to do with him.
