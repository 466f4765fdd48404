terms:
  pool:
    es: pool, pila de dados, número de dados
    en: number of dice, dice total
  set:
    es: dados iguales, dados repetidos, dobles, trío, coincidencia, set
    en: matching dice, doubles, triple, three of a kind
  loose-die:
    es: dado sobrante, dado desparejado, dado sin pareja
    en: waste die, waste dice, unmatched die, leftover dice, spare die
  height:
    es: valor de la serie, número repetido
    en: set value, face value
  width:
    es: ancho, amplitud, tamaño de la serie
    en: set size, number of matches
  expert-die:
    es: dado de experto, dado de pericia, dado fijo
    en: expertise die, fixed die, preset die
  trump-die:
    es: comodín, dado comodín, dado maestro, dado salvaje
    en: wild die, wildcard, joker, master die
  difficulty:
    es: CD, número objetivo, TN, clase de dificultad, umbral
    en: DC, target number, TN, difficulty class, threshold, minimum height
  least-width:
    es: ancho mínimo, anchura necesaria, anchura requerida
    en: required width, width requirement
  simplicity:
    es: dados extra, bonificación, bono, dados adicionales, ventaja
    en: extra dice, dice bonus, advantage
  penalty:
    es: malus, modificador negativo, desventaja, negativos
    en: malus, negative modifier, disadvantage
  time-scale:
    es: intervalo de tiempo, escala temporal
    en: time increment, time interval, time frame
  taking-your-time:
    es: ir despacio, ir con calma, sin prisas
    en: go slowly, work carefully, slow down
  automatic-success:
    es: autoéxito, éxito sin tirar, elegir 10, elegir 20
    en: auto success, auto pass, take 10, take 20
  static-contest:
    es: tirada simple, tirada sin oposición, prueba simple
    en: unopposed roll, simple test, uncontested roll
  dynamic-contest:
    es: tirada opuesta, tirada resistida, prueba enfrentada
    en: contested roll, opposed check, resisted roll
  cooperation:
    es: colaborar, colaboración, trabajo en equipo, asistir, echar una mano
    en: assist, aid, collaborate, work together, team up
  multiple-actions:
    es: multiacción, acción extra, acción adicional, varias acciones, multitarea
    en: multi-action, extra action, additional action, several actions, multitasking
  gm:
    es: máster, DM, MJ, narrador, guardián, árbitro
    en: DM, dungeon master, referee, keeper, storyteller, narrator
