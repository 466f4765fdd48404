sections:
  "0.2":
    es: material necesario, qué dados usar, dados de diez caras, componentes, colores de los dados
    en: materials, which dice to use, ten-sided dice, components, dice colours
  "0.3":
    es: papel del máster, jugadores novatos, jugar sin saber reglas, quién aprende las reglas
    en: role of the GM, new players, playing without knowing rules, who learns the rules
  "0.4":
    es: herramientas de seguridad, líneas y velos, tarjeta X, consentimiento, temas delicados,
      expectativas, vetar, abusar de las reglas, regla de oro, ignorar una regla
    en: safety tools, lines and veils, X-card, consent, sensitive topics, expectations, veto, rules
      lawyer, loophole, rule zero, ignore a rule
  "1":
    es: elegir el tono, elegir modo, género de la partida, ambiente, cuestionario de tono
    en: choose the tone, choose a mode, genre, mood, tone questionnaire
  "1.1":
    es: mundo esperanzador, mundo sombrío, pesimismo, final feliz
    en: hopeful world, bleak world, pessimism, happy ending
  "1.2":
    es: mundo impredecible, aleatoriedad, grado de absurdo
    en: unpredictable world, randomness, how silly
  "1.3":
    es: tabla de modos, cambiar de modo, comparar modos, tono de la partida, cuatro modos
    en: mode table, change mode, switch mode, compare modes, game tone, four modes
  mission#mode-optimistic:
    es: modo fácil, modo heroico, épico, pulp, tirar con ventaja, dado más alto
    en: easy mode, heroic mode, epic, pulp, roll with advantage, keep highest
  mission#mode-neutral:
    es: modo normal, modo estándar, modo por defecto, realista
    en: normal mode, standard mode, default mode, realistic
  mission#mode-chaos:
    es: comedia, humor, partida disparatada, modo loco, más pifias
    en: comedy, slapstick, wacky game, gonzo, more fumbles
  mission#mode-terror:
    es: horror, partida de miedo, modo letal, modo difícil, survival horror, Cthulhu
    en: horror, scary game, deadly mode, hard mode, survival horror, Cthulhu
  mission#chaos-is-no-harder:
    es: probabilidades en Caos, Caos frente a Neutro, dificultad de Caos
    en: odds in Chaos, Chaos versus Neutral, Chaos difficulty
  mission#terror-leaves-the-dice-alone:
    es: probabilidades en Terror, Terror frente a Neutro, dificultad de Terror
    en: odds in Terror, Terror versus Neutral, Terror difficulty
  "2.1":
    es: cómo tirar, tirada básica, prueba de habilidad, chequeo, mecánica básica, qué dado leer,
      dado rojo, dado azul, cuánto sacar, resolver una acción, éxito o fallo, saco un 1, saco un 10
    en: how to roll, basic roll, skill check, ability check, test, core mechanic, which die counts,
      red die, blue die, number to beat, resolve an action, pass or fail, rolled a 1, rolled a 10
  rules#success-at-a-cost:
    es: complicación, consecuencia, precio del éxito, acertar por los pelos, éxito justo,
      contratiempo, ejemplos de costes, fuego amigo
    en: complication, consequence, price of success, barely succeed, narrow success, setback,
      example costs, friendly fire
  "2.2":
    es: modificadores, bonificador, penalizador, malus, fijar la dificultad, tarea difícil, bono
      máximo, bono mínimo, tope del bono, acumular bonos, ventaja y desventaja, circunstancias, qué
      sumo, bono sobrante
    en: modifiers, penalty, set the difficulty, hard task, difficulty levels, maximum bonus, minimum
      bonus, bonus cap, stacking bonuses, advantage and disadvantage, circumstances, what to add,
      excess bonus
  rules#when-not-to-roll:
    es: éxito automático, cuándo pedir tirada, hace falta tirar, tarea trivial, encontrar pistas,
      pista esencial, elegir 10
    en: automatic success, when to roll, skip the roll, trivial task, finding clues, core clue, take
      10
  "2.3":
    es: lista de habilidades, atributos, características, competencias, pericias, puntos de
      habilidad, repartir puntos, comprar habilidades, cuánto cuesta una habilidad, tirar sin
      habilidad, qué habilidad uso, árbol de habilidades, puntos iniciales, habilidades mágicas
    en: skill list, attributes, stats, ability scores, proficiencies, skill points, point buy,
      buying skills, skill cost, roll without the skill, which skill to use, skill tree, starting
      points, magic skills
  "2.4":
    es: escala, niveles de poder, sobrehumano, superhéroes, dioses, tamaño del efecto, nivel de un
      humano, magnitud, qué significa cada nivel
    en: scale, power levels, superhuman, superheroes, gods, size of effect, human level, magnitude,
      what levels mean
  rules#the-power-gap:
    es: enemigo más fuerte, enemigo de nivel superior, enemigo más débil, enemigo invencible, ganar
      sin tirar, victoria automática, no puedo dañarlo, comparar niveles, me supera, inmune
    en: stronger enemy, higher level enemy, weaker enemy, unbeatable enemy, win without rolling,
      automatic win, cannot hurt it, compare levels, outmatched, outclassed, immune
  rules#keys:
    es: punto débil, debilidad, talón de Aquiles, vulnerabilidad, kriptonita, vencer a alguien
      superior, herir al jefe, Llave prestada, Llave propia, Llave temporal, duración de una Llave
    en: weak spot, weakness, Achilles heel, vulnerability, kryptonite, silver bullet, beat a
      stronger foe, hurt the boss, borrowed Key, own Key, temporary Key, Key duration
  rules#five-ideas:
    es: Llave o Rejilla, qué cuenta como Llave, dudas sobre Llaves, Llave robada
    en: Key or Grid, what counts as Key, Key guidelines, stolen Key
  rules#keys-are-bought:
    es: precio de las Llaves, cuánto cuesta una Llave, gastar Llaves, comprar poderes, magia,
      aprender hechizos, lanzar conjuros, coste de un hechizo, dotes, poder volar, visión en la
      oscuridad, Llave en blanco, guardar Llaves, enemigo predilecto
    en: Key cost, Key prices, spend Keys, buy powers, magic, learn spells, cast spells, spell cost,
      feats, stunts, power of flight, darkvision, blank Key, save Keys, favoured enemy
  rules#starting-out-and-growing:
    es: subir de nivel, experiencia, PX, XP, puntos de experiencia, mejorar el personaje, avance,
      progresión, recompensas, ganar Llaves, nivel máximo, hitos, personajes veteranos, levelear
    en: level up, experience, XP, experience points, improve a character, advancement, progression,
      rewards, earn Keys, level cap, maximum level, milestones, veteran characters
  "2.5":
    es: orden de turnos, quién va primero, quién empieza, quién ataca primero, actuar antes, empate
      de iniciativa, orden de combate, cuándo me toca, ronda, asalto
    en: turn order, who goes first, who acts first, who attacks first, who starts, initiative tie,
      combat order, my turn, round
  "2.6":
    es: pelear, luchar, lucha, batalla, secuencia de combate, resolver un ataque, duelo
    en: fight, fighting, battle, combat sequence, resolve an attack, duel
  rules#step-1-impact:
    es: atacar, tirada de ataque, golpear, pegar, disparar, acertar, cobertura, a cubierto,
      oscuridad, golpe crítico, fallar el ataque, cuerpo a cuerpo, ataque a distancia
    en: attack, attack roll, to hit, strike, shoot, cover, darkness, critical hit, miss, melee
      attack, ranged attack
  rules#step-2-mitigation:
    es: defenderse, me defiendo, tirada de defensa, parar, bloquear, reacción, tirada de salvación,
      evitar el daño, reducir el daño, calcular el daño, cuánto daño recibo, me atacan, me golpean,
      empate en combate, esquivar o absorber, clase de armadura
    en: defend, defence roll, parry, block an attack, reaction, saving throw, avoid damage, reduce
      damage, calculate damage, damage taken, being attacked, getting hit, combat tie, dodge or
      soak, armour class
  rules#tags:
    es: daño de las armas, tabla de armas, estadísticas de armas, esquivar balas, ataque de área,
      fuego automático, ráfaga, perforante, ignorar armadura, ataque mental, inesquivable, inventar
      un arma, tipos de daño
    en: weapon damage, weapon table, weapon stats, dodge bullets, area attack, AoE, automatic fire,
      armour piercing, ignore armour, psychic attack, undodgeable, custom weapon, damage types
  rules#reaper:
    es: matar de un golpe, ataque letal, explosión, bomba, artillería, armas pesadas, atropello,
      misil, cañonazo
    en: one-shot kill, lethal attack, explosion, bomb, artillery, heavy weapons, run over, missile,
      cannon fire
  rules#hazards:
    es: daño por caída, caerse, me caigo, fuego, quemarse, trampas, veneno, ahogarse, daño
      ambiental, derrumbe, desastre natural, tormenta
    en: fall damage, falling, fire, burning, traps, poison, drowning, environmental damage,
      collapse, natural disaster, storm
  "2.7":
    es: puntos de vida, puntos de golpe, PV, PG, salud, heridas, herido, curarse, curación, sanar,
      descansar, recuperar vida, morir, muero, muerte, desmayarse, penalizador por heridas, quedarse
      sin casillas, secuelas, estrés
    en: hit points, HP, wounds, injured, hurt, healing, heal, rest, recover, dying, death, death
      save, dead, pass out, wound penalty, zero health, damage track, stress
  "2.8":
    es: enemigos débiles, horda, muchos enemigos, turba, enemigos de relleno, extras, lucirse, ganar
      con estilo, combate cinematográfico, tumbar a varios
    en: weak enemies, horde, many enemies, mob, swarm, extras, show off, rule of cool, cinematic
      fight, take down several
  "2.9":
    es: dinero, riqueza, comprar objetos, precios, tienda, oro, monedas, inventario, carga, cuántos
      objetos llevo, huecos, botín, saquear, robar equipo, consumibles, bono de armadura,
      endeudarse, equipo inicial, objeto demasiado caro
    en: money, wealth, buy gear, prices, shopping, gold, cash, inventory, encumbrance, carrying
      capacity, item slots, loot, stolen gear, consumables, armour bonus, go into debt, starting
      gear, too expensive
  "3":
    es: dirigir, guía del máster, consejos para dirigir, masterear, arbitrar
    en: running the game, GM guide, GM advice, GM tips, refereeing
  gm#from-rule-to-story:
    es: narrar resultados, describir una tirada, describir heridas, frases para narrar, narrar una
      pifia, improvisar descripciones
    en: narrate results, describe a roll, describe wounds, narration prompts, narrate a fumble,
      flavour text
  gm#an-enemy-in-ten-seconds:
    es: crear enemigos, crear un PNJ, monstruos, bestiario, jefe final, villano, antagonista, vida
      de los enemigos, improvisar un rival, equilibrar un encuentro, tiradas de los PNJ, alargar el
      combate
    en: create enemies, make an NPC, monsters, bestiary, boss, villain, antagonist, enemy health,
      improvise an opponent, balance an encounter, NPC rolls, longer fight
  "4":
    es: reglas avanzadas, pasar al juego completo, ampliar el juego, más opciones
    en: advanced rules, move to full game, expand the game, more options
  beyond#what-carries-over:
    es: equivalencias, compatibilidad, nombres en NOGUM completo, modos y tarjetas
    en: equivalents, compatibility, names in full NOGUM, modes and cards
  beyond#what-changes:
    es: diferencias, Acelerado frente a completo, convertir un personaje, conversión, comparativa
    en: differences, Accelerated versus full, convert a character, conversion, comparison
  characters#ready-made-characters:
    es: personajes de ejemplo, pregens, personajes ya hechos, fichas listas, arquetipos
    en: pregens, pregenerated characters, premade characters, sample characters, archetypes
  characters#making-a-character:
    es: creación de personajes, hacer una ficha, nuevo personaje, crear un PJ, generar personaje,
      pasos de creación, rellenar la ficha, hacerme un personaje
    en: character creation, create a character, new character, chargen, build a PC, roll up a
      character, creation steps, fill in the sheet
  cases/kira:
    es: mercenaria, pistolera, personaje ciberpunk, guerrera, samurái callejera
    en: mercenary, gunslinger, cyberpunk character, fighter, street samurai
  cases/tomas:
    es: detective, ocultista, erudito, personaje de horror
    en: detective, occultist, scholar, horror character
  cases/ysolde:
    es: maga, hechicera, piromante, personaje de fantasía, bola de fuego
    en: mage, wizard, sorceress, pyromancer, fantasy character, fireball
  blank-sheet:
    es: ficha en blanco, ficha vacía, imprimir ficha, ficha imprimible, plantilla de personaje
    en: blank sheet, empty sheet, print a sheet, printable sheet, character template
  builder:
    es: generador de personajes, editor de fichas, ficha online, guardar personaje, exportar ficha,
      calculadora de puntos
    en: character generator, character creator, sheet editor, online sheet, save a character, export
      a sheet, points calculator
  roller:
    es: tirar dados online, lanzador de dados, dados virtuales, simulador de dados, no tengo dados
    en: roll dice online, virtual dice, dice app, dice simulator, no dice
  roller#the-odds-in-each-mode:
    es: porcentaje de éxito, posibilidades de acertar, probabilidad de crítico, probabilidad de
      pifia, estadística
    en: probability, chance of success, success rate, critical chance, fumble chance, percentages
  tone-finder:
    es: test de tono, qué modo elegir, asistente de modo, recomendar un modo
    en: tone quiz, which mode to pick, mode picker, recommend a mode
  equipment:
    es: lista de armas, catálogo, arsenal, armería, lista de equipo
    en: weapon list, catalogue, arsenal, armoury, gear list
  equipment#item-bow:
    es: flechas, ballesta, arquero, arco largo
    en: arrows, crossbow, archery, longbow
  equipment#item-knife:
    es: daga, puñal, navaja, puñetazo, sin armas, desarmado, patada
    en: dagger, punch, unarmed, bare hands, kick, switchblade
  equipment#item-pistol:
    es: arma corta, arma de fuego, pipa, nueve milímetros
    en: handgun, gun, sidearm, firearm, 9mm
  equipment#item-staff:
    es: vara, báculo, palo, cayado, porra
    en: quarterstaff, stick, club, baton
  equipment#item-blaster:
    es: pistola de rayos, pistola láser, pistola de plasma, arma de energía
    en: ray gun, laser pistol, plasma pistol, energy weapon
  equipment#item-mace:
    es: mazo, almádena, mangual, arma contundente
    en: maul, sledgehammer, flail, morning star, blunt weapon
  equipment#item-magnum:
    es: recortada, pistola pesada, gran calibre, trabuco
    en: sawn-off, heavy pistol, hand cannon, large calibre
  equipment#item-sword:
    es: mandoble, katana, sable, lanza, espadón
    en: longsword, greatsword, katana, sabre, spear, battleaxe
  equipment#item-grenade:
    es: bomba de mano, dinamita, C4, mina, carga explosiva
    en: frag, dynamite, C4, landmine, demolition charge
  equipment#item-laser-rifle:
    es: fusil láser, fusil de plasma, fusil de energía, carabina láser
    en: lasgun, plasma rifle, energy rifle, laser carbine
  equipment#item-sniper:
    es: rifle de precisión, tirador oculto, disparo por sorpresa, mira telescópica
    en: sniper rifle, marksman, hidden shooter, surprise shot, scope
  equipment#item-light-armour:
    es: chaleco antibalas, kevlar, armadura de cuero, chaqueta blindada
    en: bulletproof vest, kevlar, leather armour, flak jacket
  equipment#item-heavy-armour:
    es: armadura de placas, coraza, armadura completa, servoarmadura, traje antidisturbios
    en: plate mail, full plate, breastplate, power armour, riot gear
  errata#equipment:
    es: acumular armaduras, llevar dos armaduras
    en: stacking armour, wearing two armours
