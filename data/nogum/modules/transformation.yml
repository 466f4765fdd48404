name: {es: Transformación, en: Transformation}
order: 11
items: [transformation]
summary:
  es: Subes de nivel en plena pelea, hasta que termina la escena.
  en: You go up in level mid-fight, until the scene is over.
rules:
  - es: >-
      Al transformarte ganas niveles, casi siempre de Físico, y los pierdes al cerrarse la escena
      (§2.5). Compras una sola vez el poder de hacerlo y lo conservas. Si es la trama la que te
      transforma en una ocasión suelta, no pagas (§4.4).
    en: >-
      When you transform you gain levels, nearly always Physical ones, and you lose them as the
      scene closes (§2.5). You buy the power to do it once, and keep it. If the plot transforms you
      on a single occasion, you pay nothing (§4.4).
  - es: >-
      Cuesta lo mismo que los niveles que da. Un Ámbito completo va a precio de Rejilla (§5.3):
      {=grid 1} Llaves por un nivel, {=grid 2} por dos. Las Disciplinas sueltas van a precio de
      Llave (§4.3): {=levels 1} cada una por un nivel, {=levels 2} por dos. Si entre todas superan
      lo que vale el Ámbito, compra el Ámbito.
    en: >-
      It costs the same as the levels that it gives. A whole Sphere goes at the Grid price (§5.3):
      {=grid 1} Keys for one level, {=grid 2} for two. Single Disciplines go at the Key price
      (§4.3): {=levels 1} each for one level, {=levels 2} for two. If together they come to more
      than the Sphere, buy the Sphere.
  - es: >-
      Una traba seria, como depender de la luna, perder el control o dañarte al usarla, la hace
      Limitada (§5.5): pagas la mitad, redondeando hacia arriba, y nunca menos de una Llave. Durar
      solo una escena no cuenta como traba; si la activas cuando te place, es Completa. Limitar un
      único nivel de una única Disciplina no ahorra nada.
    en: >-
      A serious catch, such as depending on the moon, losing control or hurting yourself to use it,
      makes it Limited (§5.5): you pay half, rounding up, and never less than one Key. Lasting only
      a scene is no such catch; if you can trigger it as you please, it is Complete. Limiting one
      level of one Discipline saves nothing.
  - es: >-
      Cuando el cambio trae consigo otro zoom de vida, aplica también la
      [Sincronización](module:synchronisation). [Viper](case:viper) lleva en su ficha una
      transformación Limitada.
    en: >-
      When the change brings a different health zoom with it, apply
      [Synchronisation](module:synchronisation) too. [Viper](case:viper) has a Limited
      transformation on her sheet.
example:
  es: >-
    Nuno se vuelve de granito y pasa de Físico 1 a 2. Si puede hacerlo siempre, paga {=grid 1} Llaves. Si
    cada vez le cuesta una herida, paga 3. Si solo subieran Pelea y Atletismo, a voluntad, pagaría
    2.
  en: >-
    Nuno turns to granite and goes from Physical 1 to 2. If he can always do it, he pays {=grid 1} Keys. If
    it wounds him every time, he pays 3. If only Brawling and Athletics rose, at will, he would pay
    2.
attention: some
upkeep:
  es: Hay que calcular su precio y recordar cuándo se apaga.
  en: You must work out its price and remember when it wears off.
avoid:
  es: >-
    Hay pocos combates: habrás gastado mucho en algo que casi no sale.
  en: >-
    Fights are rare: you will have spent a lot on something seldom seen.
