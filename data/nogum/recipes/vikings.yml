number: 6
name:
  es: Vikingos, nieve y destino
  en: Vikings, Snow and Destiny
genre: {es: Sagas nórdicas, en: Norse sagas}
world:
  es: >-
    Una saga del norte cuyos héroes graban runas y conocen de antemano su final.
  en: >-
    A northern saga whose heroes carve runes and know beforehand how they will end.
other_cards:
  - card: epic
    when:
      es: >-
        en las tiradas para sobrevivir, mientras no se cumpla tu Wyrd
      en: >-
        for rolls to survive, until your Wyrd is met
  - card: tragedy
    when:
      es: >-
        desde que se cumple tu Wyrd hasta que acaba la escena
      en: >-
        from the moment your Wyrd is met to the end of that scene
other_zooms:
  - zoom: lethal
    when: {es: para los enemigos corrientes, en: for ordinary enemies}
modules: [wyrd]
settings: [dungeon]
items: [throwing-axes, chainmail]
ceiling: {physical: 2, mental: 1, social: 1, technical: 1, arcane: 2}
play:
  - es: >-
      Al crear el personaje decides en qué circunstancia morirá: es su [Wyrd](module:wyrd). De él
      depende en qué tarjeta tiras.
    en: >-
      When you make your character you decide the circumstance of their death: their
      [Wyrd](module:wyrd). Which card you roll on depends on it.
  - es: >-
      La magia se hace con runas, y cada una te cuesta casillas de la barra Física. Los enemigos
      corrientes usan el zoom Letal.
    en: >-
      Magic is worked with runes, each of which costs you boxes on the Physical bar. Ordinary
      enemies use the Lethal zoom.
growth:
  - es: >-
      Ningún protagonista supera el nivel 2. El máximo del mundo corresponde a los dioses y queda
      fuera de vuestro alcance. Lo que sí podéis ganar es renombre, en forma de Llaves de Liderazgo
      o Persuasión (§4.8).
    en: >-
      No protagonist rises above level 2. The world maximum belongs to the gods and is closed to
      you. What you can win is renown, in the form of Keys in Leadership or Persuasion (§4.8).
example:
  es: >-
    Un alud alcanza a Torvald, cuyo Wyrd sigue pendiente. Tira en Épica con +1, saca 3 y 7, y con un
    total de 8 sale vivo. Para desenterrar a los demás graba una runa mayor, que le cuesta
    {=chest.runes.major} casillas Físicas.
  en: >-
    An avalanche catches Torvald, whose Wyrd is yet to come. He rolls on Epic at +1, gets 3 and 7,
    and with a total of 8 comes out alive. To free the others he carves a major rune, which costs
    him {=chest.runes.major} Physical boxes.
