number: 6
name:
  es: Vikingos, nieve y destino
  en: Vikings, Snow and Destiny
genre: {es: Sagas nórdicas, en: Norse sagas}
world:
  es: Hielo, hierro y dioses hoscos. Cada cual sabe cómo acabará su saga.
  en: Ice, iron and surly gods. Everyone knows how their saga will end.
other_cards:
  - card: epic
    when:
      es: para sobrevivir, mientras no llegue tu hora
      en: to survive, until your hour comes
  - card: tragedy
    when: {es: en la escena en que llega, en: for the scene in which it does}
other_zooms:
  - zoom: lethal
    when: {es: para los enemigos corrientes, en: for ordinary enemies}
modules: [wyrd]
settings: [dungeon]
items: [throwing-axes, chainmail]
ceiling: {physical: 2, mental: 1, social: 1, technical: 1, arcane: 2}
play:
  - es: >-
      Cada protagonista nace con su muerte escrita. Hasta entonces es durísimo de matar; ese día,
      los dados se vuelven implacables durante una escena. Conviene no alargar más la Tragedia,
      aunque eso lo decidís vosotros (§1.4).
    en: >-
      Every protagonist is created with their death already written. Until then they are very hard
      to kill; on that day, the dice turn merciless for one scene. Tragedy is best not kept up for
      longer, though that is for you to decide (§1.4).
  - es: La magia son las runas, y cada una se cobra casillas de tu barra Física.
    en: The magic is runes, and each one takes boxes from your Physical bar.
growth:
  - es: >-
      Nadie supera el 2: la saga crece más que su héroe. La fama de un escaldo son Llaves de
      Persuasión o Liderazgo (§4.8). Los dioses quedan más arriba, fuera de vuestro alcance.
    en: >-
      Nobody goes past 2: the saga grows more than its hero. A skald’s fame is Keys in Persuasion or
      Leadership (§4.8). The gods stand higher, beyond your reach.
example:
  es: >-
    Ulf morirá «bajo un techo ajeno», así que la tormenta en alta mar la tira en Épica. Graba una
    runa mayor para calmarla y tacha dos casillas. En la costa, un desconocido le ofrece posada.
  en: >-
    Ulf will die “under another man’s roof”, so he rolls the storm at sea on Epic. He carves a major
    rune to calm it and marks two boxes. On the shore, a stranger offers him lodging.
