number: 14
name: {es: Niños en bicicleta vs el Gobierno, en: Kids on Bikes vs the Government}
genre:
  es: >-
    Aventura infantil de los ochenta
  en: >-
    Eighties children’s adventure
world:
  es: >-
    Años ochenta: hay un monstruo en el pueblo, las autoridades lo tapan y a vuestra pandilla no la
    cree nadie.
  en: >-
    It is the 1980s, there is a monster in town, the authorities are hushing it up and nobody
    believes your gang.
card: epic
zoom: lethal
modules: [bonds]
settings: [antediluvian]
items: [baseball-bat, shortwave-radio, torch]
ceiling: {physical: 1, mental: 1, social: 1, technical: 1}
play:
  - es: >-
      Los niños son de nivel 1 y el monstruo, de nivel 3. Para afectarle (§3.1) necesitáis una
      [Llave](term:key) que suba dos niveles (§4.3). Casi siempre saldrá de los
      [vínculos](module:bonds): proteger a un ser querido da gratis una Llave de un momento (§4.4).
      También valen las Llaves en Disciplinas enteras de ingenio, como Investigación o Táctica.
    en: >-
      The children are level 1 and the monster is level 3. To affect it (§3.1) you need a
      [Key](term:key) that climbs two levels (§4.3). Most will come from [bonds](module:bonds):
      protecting someone you love gives a momentary Key for free (§4.4). Keys in whole Disciplines
      of cleverness, such as Investigation or Tactics, work too.
  - es: >-
      El optimismo alto refleja vuestra amistad, y el zoom Letal, lo poco que aguanta un niño.
    en: >-
      The high optimism stands for your friendship, and the Lethal zoom for how little a child can
      take.
growth:
  - es: >-
      Nadie pasa de 1 en ningún Ámbito, sin excepciones. Nunca os pondréis a la altura del monstruo,
      y el género depende de que sea así.
    en: >-
      Nobody goes above 1 in any Sphere, with no exceptions. You will never catch up with the
      monster, and the genre depends on that.
example:
  es: >-
    Loli dispara el tirachinas contra lo que vive en la piscina municipal, y ni siquiera hay tirada.
    Entonces la criatura arrastra al agua a su padre, uno de sus vínculos. Loli vuelve a apuntar, y
    esta vez tira con todo su bono.
  en: >-
    Loli fires her catapult at the thing that lives in the town baths, and there is not even a roll.
    Then it drags her father, one of her bonds, towards the water. She aims again, and this time
    rolls with her full bonus.
