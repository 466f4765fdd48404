name: {es: Pacto del diablo, en: Devil’s bargain}
order: 3
summary:
  es: >-
    Mejora una tirada a cambio de un coste seguro. Para terror y dramas oscuros.
  en: >-
    Better odds on one roll, at a guaranteed cost. For horror and dark drama.
rules:
  - es: >-
      Antes de una tirada importante, el DJ puede ofrecerte un pacto, y tú puedes rechazarlo. Si
      aceptas, tiras los dados de siempre y lees el mayor contra TN {=card epic tn}, como en
      [Épica](card:epic), sea cual sea la tarjeta activa. Vale solo para esa tirada.
    en: >-
      Before an important roll the GM may offer you a bargain, which you are free to refuse. If you
      accept, roll the usual dice and read the higher against TN {=card epic tn}, as on
      [Epic](card:epic), whatever the active card. It holds for that roll alone.
  - es: >-
      A cambio, el DJ elige uno de los [cuatro costes](page:danger#cost-menu) (§6.6). Lo pagas tanto
      si la tirada sale como si no.
    en: >-
      In return the GM picks one of the [four costs](page:danger#cost-menu) (§6.6). You pay it
      whether or not the roll works.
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
  es: >-
    El DJ solo tiene que hacer la oferta y elegir el coste.
  en: >-
    The GM has only to make the offer and pick the cost.
avoid:
  es: >-
    Ya jugáis en Épica, porque pagarías sin ganar nada.
  en: >-
    You are already on Epic, where you would pay and gain nothing.
