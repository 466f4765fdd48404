name: {es: Pacto del diablo, en: Devil’s bargain}
order: 3
summary:
  es: >-
    Mejora una tirada a cambio de un coste seguro. Para terror y dramas oscuros.
  en: >-
    Better odds on one roll, at a guaranteed cost. For horror and dark drama.
rules:
  - es: >-
      Si aceptas un pacto, pagas siempre, aciertes o falles. El precio es uno de los
      [cuatro costes](page:danger#cost-menu) (§6.6), y lo elige el DJ. Lo que compras es una sola
      tirada con la lectura de [Épica](card:epic): el mayor de tus dos dados contra TN
      {=card epic tn}.
    en: >-
      If you take a bargain you pay, pass or fail. The price is one of the
      [four costs](page:danger#cost-menu) (§6.6), picked by the GM. It buys a single roll read as on
      [Epic](card:epic): the higher of your two dice against TN {=card epic tn}.
  - es: >-
      El pacto vale con cualquier tarjeta, pero solo en tiradas importantes. Lo ofrece el DJ antes
      de lanzar los dados, y tú decides.
    en: >-
      A bargain works on any card, but only for important rolls. The GM offers it before the dice
      are thrown, and you decide.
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
    Ya jugáis en Épica.
  en: >-
    You are already on Epic.
