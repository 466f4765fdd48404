sections:
  "1":
    es: cómo tirar, tirada básica, prueba de habilidad, chequeo, mecánica básica
    en: how to roll, basic roll, skill check, test, core mechanic
  "1.1":
    es: hace falta tirar, pedir una tirada, cuándo no tirar, tarea trivial, tarea imposible, acción
      rutinaria, quién pide la tirada
    en: need to roll, call for a roll, when not to roll, trivial task, impossible task, routine
      action, who calls rolls
  "1.2":
    es: cuántos dados tiro, máximo de dados, límite de dados, tope de dados, más de diez dados,
      característica más habilidad, atributo, qué dados usar, dados de diez caras, un solo dado
    en: how many dice, maximum dice, dice limit, dice cap, more than ten dice, stat plus skill,
      attribute, which dice to use, ten-sided dice, only one die
  "1.3":
    es: éxito o fallo, cómo acertar, leer los dados, fallar, fracaso, ninguna pareja, números
      repetidos, superar la tirada, todos distintos
    en: pass or fail, how to succeed, read the dice, failure, no match, same numbers, what counts as
      success, all different
  "1.4":
    es: notación, qué significa 3x8, grado de éxito, calidad del éxito, rapidez y calidad, alta o
      ancha, daño, margen de éxito
    en: notation, what 3x8 means, degree of success, quality of success, speed and quality, high or
      wide, damage, margin of success
  "1.5":
    es: dos parejas, doble pareja, varias series, qué serie elijo, escoger serie, full
    en: two pairs, several sets, multiple sets, which set to use, pick a set, full house
  "1.6":
    es: redondear, hacia abajo, hacia arriba, fracciones, decimales, dividir, mitad
    en: round down, round up, fractions, decimals, divide, halve
  "2.1":
    es: elegir antes de tirar, fijar un dado, anular un penalizador, maestría, varios dados
      Expertos, perder el dado Experto, 1de, preseleccionar un número
    en: choose before rolling, fix a die, cancel a penalty, mastery, several Expert dice, lose the
      Expert die, 1ed, pick a number
  "2.2":
    es: elegir después de tirar, cambiar un dado, serie garantizada, dado sobrenatural, dado mágico,
      fallar a propósito, contenerse, 1dt
    en: choose after rolling, change a die, guaranteed set, supernatural die, magic die, fail on
      purpose, hold back, 1td
  "2.3":
    es: Experto o Triunfo, diferencia entre dados especiales, comparar dados especiales, tipos de
      dado
    en: Expert versus Trump, special dice differences, compare special dice, types of dice
  "3":
    es: ajustar la tirada, bonos y penalizadores, circunstancias, complicar una tirada
    en: adjust a roll, bonuses and penalties, circumstances, make a roll harder
  "3.1":
    es: fijar la dificultad, tabla de dificultades, niveles de dificultad, tarea difícil, número
      mínimo, serie demasiado baja, cuánto sacar, casi imposible
    en: set the difficulty, difficulty table, difficulty levels, hard task, minimum number, set too
      low, number to beat, nearly impossible
  "3.2":
    es: darse prisa, llegar a tiempo, exigir un trío, serie demasiado estrecha, tarea urgente,
      rapidez necesaria
    en: hurry, just in time, need a triple, set too narrow, urgent task, speed required
  "3.3":
    es: tarea fácil, ganar dados, añadir dados, circunstancias favorables, tarea conocida, acumular
      bonificadores, modificador positivo, bono máximo
    en: easy task, gain dice, add dice, favourable circumstances, familiar task, stacking bonuses,
      positive modifier, maximum bonus
  "3.4":
    es: perder dados, pierdo dados, quitar dados, restar dados, sin la habilidad, sin entrenar,
      larga distancia, disparar de lejos, malas condiciones, distracción, oscuridad, qué dado se
      quita
    en: lose dice, remove dice, subtract dice, lacking the skill, untrained, unskilled, long range,
      distant shot, bad conditions, distraction, darkness, which dice go first
  "3.5":
    es: orden de los modificadores, qué se aplica primero, límite y penalizadores, combinar
      modificadores, pasos de la tirada
    en: modifier order, what applies first, cap and penalties, combine modifiers, roll sequence
  "4.1":
    es: duración, cuánto dura, cuánto tardo, tiempo necesario, cuántos turnos, asaltos, acabar
      antes, tarea larga
    en: duration, how long it takes, time needed, how many rounds, how many turns, finish sooner,
      long task
  "4.2":
    es: concentrarse, prepararse, con cuidado, bajar la dificultad, reducir la dificultad, dedicar
      más tiempo, esmerarse, paciencia
    en: concentrate, prepare, be careful, lower the difficulty, reduce the difficulty, spend longer,
      focus, patience
  "4.3":
    es: sin tirar, saltarse la tirada, éxito seguro, éxito garantizado, éxito mínimo, 1x1
    en: without rolling, skip the roll, sure success, guaranteed success, bare success, 1x1
  "5.1":
    es: contra un objeto, contra el entorno, obstáculo, sin rival, trepar, forzar una puerta
    en: against an object, against the environment, obstacle, no opponent, climbing, force a door
  "5.2":
    es: contra otro personaje, quién gana, quién va primero, iniciativa, empate, desempate,
      persecución, carrera, competir, duelo, jugador contra jugador, resistirse
    en: against another character, who wins, who goes first, initiative, tie, tiebreak, chase, race,
      compete, duel, PvP, resist
  "5.3":
    es: juntar dados, sumar reservas, ayudar a un compañero, tirada de grupo, tirada conjunta, entre
      varios, apoyar, máximo de ayudantes
    en: combine dice, add pools together, help an ally, group roll, joint roll, aid another,
      support, maximum helpers
  "5.4":
    es: ayudar con prisa, ayudar en combate, ayudar en una persecución, contrarreloj, tirar por
      separado, combinar series, equipo contra un rival
    en: help in a hurry, help in combat, help in a chase, time pressure, roll separately, combine
      sets, team against a rival
  "6.1":
    es: dos cosas a la vez, actuar dos veces, atacar dos veces, atacar y esquivar, acciones
      simultáneas, reserva más baja, penalizador por varias acciones, anunciar acciones
    en: two things at once, act twice, attack twice, attack and dodge, simultaneous actions, lowest
      pool, multi-action penalty, announce actions
  "6.2":
    es: asignar series, faltan series, solo una serie, qué acción falla, distribuir resultados, dado
      especial en multiacción
    en: assign sets, not enough sets, only one set, which action fails, allocate results, special
      dice in multi-action
  "6.3":
    es: dividir una serie, separar en parejas, cuatro iguales, póquer, romper una serie
    en: divide a set, split into pairs, four of a kind, quadruple, break up a set
  "A":
    es: porcentajes, posibilidades, estadística, tablas de probabilidad
    en: probability, chances, percentages, statistics
  "A.1":
    es: probabilidad de pareja, probabilidad de éxito, cuánto vale un dado, probabilidad de fallar
    en: chance of a match, chance of success, value of one die, chance of failure
  "A.2":
    es: probabilidad según dificultad, probabilidad de serie alta, efecto de la dificultad
    en: odds by difficulty, chance of high set, effect of difficulty
  "A.3":
    es: probabilidad de trío, probabilidad de cuatro iguales, probabilidad de serie ancha
    en: chance of a triple, odds of four matching, chance of wide set
  "A.4":
    es: probabilidad con dado Experto, probabilidad con Triunfo, valor de dados especiales
    en: Expert die odds, Trump die odds, worth of special dice
  "A.5":
    es: probabilidad de dos series, probabilidad con varias acciones, compensa la multiacción
    en: chance of two sets, multi-action odds, odds of two actions
  "A.6":
    es: probabilidad de ganar, probabilidad en tirada enfrentada, reserva contra reserva
    en: chance of winning, opposed roll odds, pool versus pool
  "B":
    es: empate total, empate exacto, casos dudosos, aclaraciones
    en: dead heat, exact tie, edge cases, clarifications
  roller:
    es: tirar dados online, lanzador de dados, dados virtuales, simulador de dados, no tengo dados
    en: roll dice online, virtual dice, dice app, dice simulator, no dice
  credits#what-is-left-out:
    es: cordura, locura, crear personaje, reglas de combate, localización de impactos, puntos de
      vida, magia, experiencia, subir de nivel, lista de habilidades
    en: sanity, madness, character creation, combat rules, hit location, hit points, magic, XP,
      level up, skill list
