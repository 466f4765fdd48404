name: {es: Transformación, en: Transformation}
order: 11
items: [transformation]
summary:
  es: >-
    Un poder que te sube de nivel durante un combate.
  en: >-
    A power that raises your level for one fight.
rules:
  - es: >-
      Compras una sola vez el poder de transformarte, y decides qué sube: un Ámbito entero (casi
      siempre Físico) o algunas Disciplinas. Al usarlo en un combate, ganas esos niveles para lo que
      quede de escena (§2.5).
    en: >-
      You buy the power to transform once, and decide what it raises: a whole Sphere (usually
      Physical) or some Disciplines. Use it in a fight, and you have those levels until the scene
      ends (§2.5).
  - es: >-
      Subir n niveles en una Disciplina cuesta n² Llaves (§4.3): {=levels 1} por un nivel y
      {=levels 2} por dos. En un Ámbito entero cuesta 5·n², como la Rejilla (§5.3): {=grid 1} por
      uno y {=grid 2} por dos. Si tus Disciplinas sueltas suman más que el Ámbito, te conviene
      comprarlo entero.
    en: >-
      Rising n levels in one Discipline costs n² Keys (§4.3): {=levels 1} for one level and
      {=levels 2} for two. In a whole Sphere it costs 5·n², as Grid does (§5.3): {=grid 1} for one
      and {=grid 2} for two. If your separate Disciplines add up to more than the Sphere, buy the
      Sphere.
  - es: >-
      Si te transformas a voluntad, pagas el precio Completo; que dure una escena no lo rebaja. Con
      una restricción seria (te cuesta salud, no la controlas o rara vez se desencadena) es Limitada
      (§5.5): divide el precio entre dos y redondea hacia arriba. El mínimo es 1 Llave.
      [Viper](case:viper) tiene una transformación Limitada.
    en: >-
      If you transform at will, you pay the Complete price; lasting only a scene earns no discount.
      A serious restriction (it costs health, you cannot control it or its trigger is rare) makes it
      Limited (§5.5): divide the price by two and round up. The minimum is 1 Key.
      [Viper](case:viper) has a Limited transformation.
  - es: >-
      La que concede la trama para una sola ocasión es gratis (§4.4). Si el DJ va a cambiar también
      el zoom de vida durante el combate, añadid la [Sincronización](module:synchronisation) (§3.8).
    en: >-
      One that the plot grants for a single occasion is free (§4.4). If the GM is also going to
      change the health zoom during the fight, add [Synchronisation](module:synchronisation) (§3.8).
example:
  es: >-
    Convertida en granito, Berta gana dos niveles en Potencia y dos en Entereza. Cada Disciplina
    cuesta {=levels 2} Llaves, así que hacerlo a voluntad le sale por 8. Si cada transformación le
    cuesta salud, es Limitada y paga 4.
  en: >-
    Turned to granite, Berta gains two levels in Might and two in Fortitude. Each Discipline costs
    {=levels 2} Keys, so doing it at will comes to 8. If every change costs her health, it is
    Limited and she pays 4.
attention: some
upkeep:
  es: >-
    Hay que calcular la compra y acordarse de cuándo termina el efecto.
  en: >-
    You work out the purchase, and remember when the effect ends.
avoid:
  es: >-
    La campaña tiene pocos combates.
  en: >-
    The campaign has few fights.
