name: {es: Pacto del diablo, en: Devil’s bargain}
order: 3
summary:
  es: Mejores dados ahora a cambio de un disgusto seguro. Para el terror y el drama oscuro.
  en: Better dice now in return for certain trouble. For horror and dark drama.
rules:
  - es: >-
      Cuando hay mucho en juego y aún no has tirado, el DJ puede tentarte. Si aceptas, esa tirada se
      lee como en la [Épica](card:epic), juguéis con la tarjeta que juguéis: el dado más alto, con
      TN {=card epic tn}. Salga bien o mal, sufres uno de los cuatro costes de §6.6, a elección del
      DJ. Siempre puedes negarte.
    en: >-
      When much is at stake and you have yet to roll, the GM may tempt you. If you accept, that one
      roll is read as on [Epic](card:epic), whichever card you are playing: the higher die, at TN
      {=card epic tn}. Succeed or fail, you suffer one of the four costs in §6.6, chosen by the GM.
      You may always refuse.
  - es: Sigues tirando dos dados. Lo único que compras es una lectura más favorable.
    en: You still roll two dice. All that you buy is a kinder reading.
example:
  es: >-
    En Angustia y con +1, Mauro cierra la cripta a tiempo el {=odds anguish +1 works} de las veces.
    Con el pacto sube al {=odds epic +1 works}, pero el farol se quedará dentro aunque no logre
    cerrarla.
  en: >-
    On Anguish at +1, Mauro shuts the crypt in time {=odds anguish +1 works} of the time. The
    bargain lifts that to {=odds epic +1 works}, but the lantern will be left inside even if he
    fails to shut it.
attention: low
upkeep:
  es: El DJ solo tiene que proponerlo y escoger el precio.
  en: The GM has only to propose it and choose the price.
avoid:
  es: >-
    Jugáis en Épica: esos dados ya son los vuestros, y pagaríais por nada.
  en: >-
    You are playing on Epic: those dice are yours already, so you would pay for nothing.
