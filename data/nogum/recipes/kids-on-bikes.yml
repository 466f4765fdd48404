number: 14
name: {es: Niños en bicicleta vs el Gobierno, en: Kids on Bikes vs the Government}
genre: {es: El verano de los ochenta y el monstruo, en: The eighties summer and the monster}
world:
  es: Algo se ha escapado del laboratorio de las afueras, y solo la pandilla se lo cree.
  en: Something has got out of the laboratory on the edge of town, and only the gang believes it.
card: epic
zoom: lethal
modules: [bonds]
settings: [antediluvian]
items: [baseball-bat, shortwave-radio, torch]
ceiling: {physical: 1, mental: 1, social: 1, technical: 1}
play:
  - es: >-
      La amistad pone los dados de vuestra parte, pero sois críos y un golpe os rompe. El monstruo
      os saca dos niveles, así que por las bravas no podéis hacerle nada (§3.1).
    en: >-
      Friendship puts the dice on your side, but you are children and one blow breaks you. The
      monster has two levels on you, so brute force can do nothing to it (§3.1).
  - es: >-
      Hacen falta [Llaves](term:key) que salven esa distancia (§4.3). Unas salen del ingenio, en
      Disciplinas como Investigación o Táctica. Las más importantes las prestan los vínculos:
      defender a un ser querido da una Llave de un momento, que es gratis (§4.4).
    en: >-
      You need [Keys](term:key) that span that gap (§4.3). Some come from wits, in Disciplines such
      as Investigation or Tactics. The most important are lent by bonds: defending a loved one gives
      a momentary Key, which is free (§4.4).
growth:
  - es: >-
      Ningún niño sube nunca de 1, y el monstruo es de nivel 3. Todo el miedo y toda la gracia salen
      de ahí.
    en: >-
      No child ever rises above 1, and the monster is level 3. All the fear and all the fun come
      from that.
example:
  es: >-
    El tirachinas de Bea lleva tres sesiones rebotando en la criatura. La noche en que esta entra en
    el cuarto de su hermano pequeño, el vínculo le presta la Llave y la piedra, por fin, duele.
  en: >-
    Bea’s catapult has been bouncing stones off the creature for three sessions. On the night it
    enters her little brother’s room, the bond lends her the Key and the stone, at last, hurts.
