sections:
  "1":
    es: cómo tirar, tirada básica, prueba de habilidad, chequeo, mecánica básica
    en: how to roll, basic roll, skill check, test, core mechanic
  "1.1":
    es: letras, valor de cada letra, escala de rangos, niveles, rango S, Grado máximo, persona
      normal, tabla de Grados
    en: letters, letter values, rank scale, levels, S rank, highest Grade, average person, Grade
      table
  "1.2":
    es: contar Éxitos, caras del dado, saco un 6, saco un 1, repetir seises, explotar, crítico,
      tirada abierta, usar dados normales, símbolos del dado, los unos restan, volver a tirar
    en: count successes, die faces, rolled a 6, rolled a 1, reroll sixes, explode, critical, crit,
      open-ended roll, use normal dice, dice symbols, ones cancel
  "1.3":
    es: qué tiro, formar la reserva, Atributo más Talento, valor negativo, cero dados, sin dados,
      qué Atributo uso, combinar Atributo y Talento
    en: what to roll, build the pool, attribute plus talent, negative value, zero dice, no dice,
      which attribute to use, negative modifier
  "1.4":
    es: cuántos Éxitos necesito, superar la tirada, fallar, fracaso, grados de éxito, quedarse
      corto, mitad de efecto, no pasa nada, interpretar la tirada, Éxitos insuficientes
    en: successes needed, pass or fail, failure, degrees of success, fall short, half effect,
      nothing happens, interpret the roll, not enough successes, outcomes
  "1.5":
    es: cero Éxitos, ningún Éxito, Éxitos negativos, total negativo, sale mal, herirse a uno mismo,
      fuego amigo, tiro por la culata
    en: zero successes, no successes, negative successes, negative total, goes wrong, hurt yourself,
      friendly fire, backfire, mishap
  "1.6":
    es: jugador contra jugador, PvP, JcJ, competir, resistirse, contra otro personaje, duelo, echar
      un pulso
    en: player versus player, PvP, compete, resist another character, against another player, duel,
      arm wrestling, head to head
  "1.7":
    es: bonificador, bono de situación, circunstancias favorables, sustituir un dado, cambiar un
      dado, quedarse los mejores, acumular Ventajas, terreno elevado
    en: situational bonus, favourable circumstances, replace a die, swap a die, keep the best,
      stacking Advantages, high ground, upper hand
  "2":
    es: combate por turnos, economía de acciones, estructura del combate
    en: turn-based combat, action economy, combat structure
  "2.1":
    es: cuándo me toca, turnos por ronda, secuencia de juego, estructura de la escena
    en: my turn, turns per round, sequence of play, scene structure
  "2.2":
    es: cuántas acciones tengo, qué hacer en turno, moverse, me muevo, movimiento, moverse y atacar,
      desenvainar, sacar un arma, hablar en combate, tipos de acción
    en: actions per turn, how many actions, move, movement, move and attack, draw a weapon, talk in
      combat, action types, bonus action
  "2.3":
    es: atacar dos veces, varios ataques, ataque múltiple, dos cosas a la vez, actuar dos veces, dos
      armas, disparar dos veces, penalizador por varias acciones, máximo de acciones
    en: attack twice, multiple attacks, multiattack, two things at once, act twice, dual wielding,
      shoot twice, multi-action penalty, maximum actions
  "2.4":
    es: quién va primero, quién empieza, quién ataca primero, actuar antes, empate de iniciativa,
      misma Agilidad, acciones simultáneas, orden de combate
    en: who goes first, who acts first, who attacks first, who starts, initiative tie, same Agility,
      simultaneous actions, combat order
  "3":
    es: lista de Atributos, características básicas, seis Atributos, cualidades innatas
    en: attribute list, core stats, six attributes, innate abilities
  "3.1":
    es: fuerza, FUE, músculos, levantar peso, cuánto puedo cargar, kilos, fuerza bruta, bono cuerpo
      a cuerpo
    en: strength, STR, muscle, might, lift weight, how much to carry, brute force, melee damage
      bonus
  "3.2":
    es: destreza, DES, maña, precisión, coordinación, destreza manual
    en: DEX, finesse, precision, coordination, manual skill
  "3.3":
    es: velocidad, rapidez, correr, movimiento, acrobacias, quién corre más, persecución, AGI
    en: speed, quickness, running speed, movement, acrobatics, who is faster, chase, AGI
  "3.4":
    es: inteligencia, INT, mente, sabiduría, memoria, conocimientos, razonar, recordar
    en: intelligence, INT, intellect, wisdom, memory, knowledge, reasoning, remember
  "3.5":
    es: resistencia física, dureza, robustez, resistir veneno, resistir enfermedades, salvación de
      Fortaleza
    en: CON, toughness, hardiness, resist poison, resist disease, Fortitude save
  "3.6":
    es: espíritu, fuerza interior, poder mágico, coraje, daño sobrenatural, VOL
    en: spirit, inner strength, magical power, courage, supernatural damage, willpower
  "4.1":
    es: Talento bajo, no tengo el Talento, niveles de Talento, estar entrenado, evitar la Resta,
      aprendiz
    en: low talent, lacking a talent, talent levels, being trained, avoid the Minus, apprentice
  "4.2":
    es: especializarse, fuera de mi especialidad, vehículo desconocido, elegir rama, campo de
      estudio
    en: specialise, outside my speciality, unfamiliar vehicle, choose a field, field of study
  "4.3":
    es: lista de Talentos, lista de habilidades, qué Talento uso, todas las habilidades
    en: talent list, skill list, which talent to use, all skills
  talents#brawling:
    es: sin armas, desarmado, artes marciales, boxeo, agarrar, forcejear, puños, inmovilizar
    en: unarmed combat, martial arts, boxing, grapple, wrestle, fists, hand to hand
  talents#aim:
    es: disparar, armas de fuego, pistola, arco, ataque a distancia, lanzar, arrojar, apuntar
    en: shoot, firearms, gun, bow, archery, ranged attack, throw, marksmanship
  talents#weapons:
    es: esgrima, armas blancas, arma cuerpo a cuerpo, hacha, lanza, apuñalar, daga
    en: melee weapons, swordplay, fencing, axe, spear, stab, dagger
  talents#athletics:
    es: trepar, escalar, saltar, nadar, correr, esprintar, deporte
    en: climb, jump, swim, swimming, run, sprint, sport
  talents#stealth:
    es: esconderse, ocultarse, infiltrarse, a escondidas, moverse en silencio, hurtar, discreción
    en: sneak, hide, infiltrate, move silently, unseen, pickpocket
  talents#reflexes:
    es: reaccionar, reacción, sorpresa, emboscada, salvación de Reflejos, apartarse a tiempo
    en: react, reaction, surprise, ambush, Reflex save, duck in time
  talents#security:
    es: forzar cerraduras, ganzúas, abrir puertas, desactivar trampas, alarmas, caja fuerte,
      cerrajería
    en: lockpicking, pick a lock, disarm traps, alarms, safecracking, break in, burglary
  talents#engineering:
    es: reparar, mecánica, electrónica, informática, hackear, tecnología, fabricar máquinas
    en: repair, fix, mechanics, electronics, computers, hacking, technology, build machines
  talents#first-aid:
    es: vendar, curar a otro, estabilizar, botiquín, cortar una hemorragia, reanimar
    en: bandage, heal someone, stabilise, medkit, stop bleeding, patch up, medic
  talents#medicine:
    es: diagnosticar, médico, doctor, fármacos, antídoto, identificar un veneno, anatomía
    en: diagnose, doctor, physician, drugs, antidote, identify poison, anatomy
  talents#society:
    es: persuadir, convencer, carisma, diplomacia, regatear, etiqueta, tirada social, labia
    en: persuade, convince, charisma, diplomacy, haggle, etiquette, social roll, charm
  talents#science:
    es: química, biología, matemáticas, saber académico, investigación científica, laboratorio
    en: chemistry, biology, maths, academics, research, laboratory
  talents#determination:
    es: resistir el miedo, control mental, salvación de Voluntad, resistencia mental, valentía,
      resistir la magia
    en: resist fear, mind control, Will save, mental resistance, bravery, resolve, resist magic
  talents#endurance:
    es: fatiga, agotamiento, soportar dolor, resistencia, marcha forzada, aguantar despierto
    en: tiredness, exhaustion, withstand pain, stamina, forced march, stay awake
  talents#perception:
    es: buscar, ver, escuchar, advertir, darse cuenta, alerta, seguir huellas, encontrar pistas
    en: search, notice, listen, spot hidden, awareness, alertness, follow tracks, find clues
  talents#piloting:
    es: conducir, conduzco, coche, volar, nave, navegar, barco, moto
    en: drive, car, fly, spaceship, sail, boat, motorbike
  talents#crafts:
    es: herrería, forjar, carpintería, coser, cocinar, craftear, fabricar a mano
    en: smithing, forge, carpentry, sewing, cooking, make by hand
  talents#control:
    es: magia, hechizos, lanzar conjuros, superpoderes, poderes psíquicos, usar poderes
    en: magic, spells, spellcasting, superpowers, psionics, use powers
  "5":
    es: calcular la Vitalidad, calcular la Energía, calcular la Defensa, valores derivados, vida
      inicial, vida máxima, atributos secundarios
    en: calculate Vitality, calculate Energy, calculate Defence, derived stats, starting health,
      maximum health, secondary stats
  "5.1":
    es: recibir daño, salud, quedarse a cero, cero de vida, caer inconsciente, herido, malherido,
      cuántas Heridas aguanto, daño estando caído, me hieren, agonizar
    en: take damage, zero health, 0 HP, fall unconscious, pass out, injured, badly hurt, how many
      Wounds, damage while down, bleeding out
  "5.2":
    es: sin Energía, agotado, exhausto, cansancio, gastar Energía, Energía a cero, quedarse sin maná
    en: out of Energy, exhausted, drained, fatigue, spend Energy, zero Energy, out of mana
  "5.3":
    es: atacar, tirada de ataque, golpear, pegar, impactar, combate, defenderse, me defiendo,
      esquivar, parar, calcular el daño, cuánto daño hago, daño de las armas, Defensa negativa
    en: attack roll, to hit, strike, combat, fight, defend, dodge, parry, calculate damage, deal
      damage, weapon damage, damage bonus, negative Defence
  "5.4":
    es: morir, muero, muere, muerto, matar, me matan, rematar, salvación contra muerte, golpe
      mortal, perder el personaje
    en: dying, dead, killed, kill, finish off, death save, fatal blow, lose a character
  "5.5":
    es: curarse, curación, sanar, descansar, dormir, duermo, comer, descanso largo, recuperar vida,
      recuperar Energía, curar Heridas, regenerar
    en: heal, healing, rest, sleep, eat, food, long rest, regain health, restore Energy, heal
      Wounds, regenerate
  "6":
    es: creación de personajes, hacer una ficha, nuevo personaje, crear un PJ, generar personaje,
      pasos de creación, hacerme un personaje
    en: character creation, create a character, new character, chargen, build a PC, roll up a
      character, creation steps
  "6.1":
    es: repartir Atributos, Atributos iniciales, puntos de Atributo, bajar un Atributo, Atributo
      máximo inicial, compra por puntos
    en: assign attributes, starting attributes, attribute points, lower an attribute, dump stat,
      attribute cap, point buy
  "6.2":
    es: repartir Talentos, Talentos iniciales, puntos de habilidad, bajar un Talento, Talento máximo
      inicial, Talentos sin subir
    en: assign talents, starting talents, skill points, lower a talent, talent cap, unraised talents
  "6.3":
    es: gastar PD, cuánto cuesta subir, coste de un Atributo, coste de un Talento, superar el tope,
      comprar mejoras, empezar con S
    en: spend DP, cost to raise, attribute cost, talent cost, exceed the cap, buy upgrades, start at
      S
  "6.4":
    es: defectos, méritos y defectos, rasgos, taras, debilidades, capacidades especiales, puntos por
      defectos, rasgos raciales
    en: flaws, merits and flaws, traits, hindrances, disadvantages, weaknesses, special abilities,
      points for flaws, quirks
  "6.5":
    es: últimos retoques, completar el personaje, valores derivados, último paso
    en: finishing touches, complete the character, derived stats, last step
  "A":
    es: elegir la Dificultad, qué Dificultad poner, porcentajes, posibilidades, estadística de los
      dados
    en: set the Difficulty, choose a Difficulty, probability, chances, percentages
  "A.1":
    es: probabilidad de éxito, media de Éxitos, Éxitos por dado, Dificultad razonable
    en: chance of success, average successes, successes per die, fair Difficulty
  "A.2":
    es: probabilidad sin entrenar, posibilidades de un novato, efecto de la Resta
    en: untrained odds, beginner chances, effect of the Minus
  "A.3":
    es: probabilidad con Ventaja, efecto de una Ventaja, cuánto ayuda una Ventaja
    en: odds with Advantage, effect of an Advantage, how much Advantage helps
  roller:
    es: tirar dados online, lanzador de dados, dados virtuales, simulador de dados, calculadora de
      probabilidades
    en: roll dice online, virtual dice, dice app, dice simulator, odds calculator
  builder:
    es: generador de personajes, editor de fichas, ficha online, hoja de personaje, calculadora de
      puntos
    en: character generator, character creator, sheet editor, online sheet, character sheet, points
      calculator
  cases:
    es: pregenerados, pregens, personajes ya hechos, fichas listas
    en: pregens, pregenerated characters, premade characters, ready-made characters, sample
      characters
  cases/basalt:
    es: gólem, tanque, forzudo, guerrero
    en: golem, tank, bruiser, fighter
  cases/maren:
    es: piloto, mensajera, aviadora, personaje ágil
    en: courier, aviator, glider pilot, agile character
  credits#left-out:
    es: subir de nivel, experiencia, PX, XP, progresión, armadura, equipo, reglas que faltan
    en: level up, experience, XP, advancement, armour, equipment, gear, missing rules
