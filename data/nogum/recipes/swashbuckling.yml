number: 5
name: {es: Drama de capa y espada, en: Swashbuckling Melodrama}
genre: {es: Piratas de panache, en: Pirates with panache}
world:
  es: >-
    Abordajes, duelos en la jarcia y entradas por la ventana: si queda bonito, es posible.
  en: >-
    Boardings, duels in the rigging and entrances by the window: if it looks good, it can be done.
card: epic
settings: [dungeon, generic]
items: [duellists-rapier]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2}
play:
  - es: >-
      Todos gastáis el [bote](term:separate-pot) en Físico 2 (§5.2), mientras que soldados y
      rufianes se quedan en 1. Con esa diferencia (§3.1) la victoria está asegurada, y los dados
      solo miden el [Estilo](term:style) (§3.5). Las tiradas de ataque se reservan para el némesis,
      que es de vuestro nivel.
    en: >-
      You all spend the [pot](term:separate-pot) on Physical 2 (§5.2), while soldiers and ruffians
      stay at 1. With that gap (§3.1) victory is assured, and the dice measure only
      [Style](term:style) (§3.5). Attack rolls are kept for the nemesis, who is your level.
growth:
  - es: >-
      No hay magia, y el nivel 2 da para cualquier proeza. Una leyenda de los mares o de los salones
      se construye con Llaves de Intimidación, Seducción o Contactos, ante las que aún cabe
      resistirse (§4.8).
    en: >-
      There is no magic, and level 2 is enough for any feat. A legend of the seas or the salons is
      built from Keys in Intimidation, Seduction or Contacts, which can still be resisted (§4.8).
example:
  es: >-
    Cuatro alguaciles te cierran la escalera. Sacas un crítico de Estilo y los envuelves a todos en
    el mismo tapiz. Arriba espera la comodoro, de Físico 2: ahora sí puedes fallar.
  en: >-
    Four constables block the stairs. You roll a critical for Style and wrap them all in the same
    tapestry. At the top waits the commodore, Physical 2: now you can miss.
