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
      Solo puedes fallar un ataque contra una némesis, que es de tu nivel, y aun entonces el
      optimismo está al máximo. Con los demás rivales, de nivel 1, tira [Estilo](term:style) (§3.5).
    en: >-
      The only enemy you can miss is a nemesis, who is of your own level, and even then optimism is
      at its highest. Against the rest, who are level 1, roll [Style](term:style) (§3.5).
  - es: >-
      Les sacáis un nivel (§3.1) porque todos gastáis el [bote](term:separate-pot) en Físico 2
      (§5.2).
    en: >-
      You are a level above them (§3.1) because you all spend the [pot](term:separate-pot) on
      Physical 2 (§5.2).
growth:
  - es: >-
      Como empiezas en el techo de Físico y no hay magia, invierte en tu leyenda: Llaves de
      Contactos, Intimidación o Seducción. Admiten tirada para resistirse (§4.8).
    en: >-
      As you start at the Physical ceiling and there is no magic, invest in your legend: Keys in
      Contacts, Intimidation or Seduction. They allow a roll to resist (§4.8).
example:
  es: >-
    Cuatro alguaciles te cierran la escalera. Sacas un crítico de Estilo y los envuelves a todos en
    el mismo tapiz. Arriba espera la comodoro, de Físico 2: ahora sí puedes fallar.
  en: >-
    Four constables block the stairs. You roll a critical for Style and wrap them all in the same
    tapestry. At the top waits the commodore, Physical 2: now you can miss.
