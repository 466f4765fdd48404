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
      Elige bien tus [vínculos](module:bonds), porque son tu mejor arma: proteger a un ser querido
      da gratis una [Llave](term:key) de un momento (§4.4). También sirven las Llaves en Disciplinas
      enteras de ingenio, como Investigación o Táctica. Tienen que subirte dos niveles (§4.3), del 1
      de un niño al 3 del monstruo; si no, no le afectas (§3.1).
    en: >-
      Choose your [bonds](module:bonds) well, as they are your best weapon: protecting someone you
      love gives a momentary [Key](term:key) for free (§4.4). Keys in whole Disciplines of
      cleverness, such as Investigation or Tactics, work too. They must lift you two levels (§4.3),
      from a child’s 1 to the monster’s 3, or you cannot affect it (§3.1).
  - es: >-
      Con optimismo alto y zoom Letal, acertaréis mucho y aguantaréis muy poco.
    en: >-
      With high optimism and the Lethal zoom, you will succeed often and withstand very little.
growth:
  - es: >-
      El monstruo os sacará dos niveles durante toda la campaña: ningún niño sube de Rejilla.
    en: >-
      The monster stays two levels ahead for the whole campaign: no child ever goes up the Grid.
example:
  es: >-
    Loli dispara el tirachinas contra lo que vive en la piscina municipal, y ni siquiera hay tirada.
    Entonces la criatura arrastra al agua a su padre, uno de sus vínculos. Loli vuelve a apuntar, y
    esta vez tira con todo su bono.
  en: >-
    Loli fires her catapult at the thing that lives in the town baths, and there is not even a roll.
    Then it drags her father, one of her bonds, towards the water. She aims again, and this time
    rolls with her full bonus.
