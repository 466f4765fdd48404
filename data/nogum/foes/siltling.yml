name: {es: Cenaguillo, en: Siltling}
motive:
  es: Agarrarse a todo lo que lleve bronce hacia el campanario.
  en: To cling to anything that is taking bronze towards the belfry.
setting: dungeon
scenery: true
notes:
  es: Un monigote de barro que te llega a la rodilla. En [](page:adventure) salen a docenas.
  en: A knee-high figure of mud. In [](page:adventure) they come by the dozen.
