number: 5
name: {es: Drama de capa y espada, en: Swashbuckling Melodrama}
genre:
  es: >-
    Piratas y espadachines
  en: >-
    Pirates and duellists
world:
  es: >-
    Abordajes, duelos y fugas, cuanto más vistosos y menos creíbles, mejor.
  en: >-
    Boardings, duels and escapes: the showier and less likely, the better.
card: epic
settings: [dungeon, generic]
items: [duellists-rapier]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2}
play:
  - es: >-
      Todos los protagonistas gastan el [bote](term:separate-pot) en empezar con Físico 2 (§5.2).
      Como los rivales corrientes son de nivel 1, el salto de poder (§3.1) os da la victoria, y el
      [Estilo](term:style) (§3.5) dice cómo llega.
    en: >-
      Every protagonist spends the [pot](term:separate-pot) on starting at Physical 2 (§5.2). Since
      common opponents are level 1, the power gap (§3.1) hands you the victory, and
      [Style](term:style) (§3.5) says how it comes.
  - es: >-
      Las tiradas de ataque se reservan para las némesis, que son de vuestro nivel. El optimismo
      está al máximo.
    en: >-
      Attack rolls are kept for a nemesis, who is of your own level. Optimism is as high as it goes.
growth:
  - es: >-
      En este mundo sin magia nada pasa del nivel 2. Tu leyenda se anota como Llaves de Contactos,
      Intimidación o Seducción, contra las que se puede tirar para resistirse (§4.8).
    en: >-
      There is no magic, and nothing goes above level 2. Record your legend as Keys in Contacts,
      Intimidation or Seduction, which people may roll to resist (§4.8).
example:
  es: >-
    Cuatro alguaciles te cierran la escalera. Sacas un crítico de Estilo y los envuelves a todos en
    el mismo tapiz. Arriba espera la comodoro, de Físico 2: ahora sí puedes fallar.
  en: >-
    Four constables block the stairs. You roll a critical for Style and wrap them all in the same
    tapestry. At the top waits the commodore, Physical 2: now you can miss.
