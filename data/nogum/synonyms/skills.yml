sections:
  skills:
    es: lista de habilidades, todas las habilidades, pericias, catálogo de habilidades
    en: all skills, list of abilities, proficiencies, skill catalogue
  skills#finding-a-discipline:
    es: qué habilidad tiro, índice de habilidades, árbol de habilidades
    en: which skill to roll, skill index, skill tree
  skills#writing-a-signature:
    es: inventar una especialidad, especialidad propia, habilidad personalizada, ejemplos de Firmas
    en: invent a speciality, custom specialisation, custom skill, example Signatures
  skills#skill-physical:
    es: habilidades físicas, habilidades corporales
    en: physical skills, body skills
  skills#skill-dexterity:
    es: agilidad, DES, reflejos, coordinación
    en: agility, DEX, reflexes, coordination
  skills#skill-athletics:
    es: correr, esprintar, trepar, escalar, nadar, bucear, saltar, subir un muro, perseguir a pie,
      cruzar un río,
      huir, huyo, salir corriendo, retirarse, escapar de un combate
    en: run, sprint, climb, swim, swimming, dive, jump, scale a wall, foot chase, cross a river,
      run away, flee, retreat, escape a fight
  skills#skill-acrobatics:
    es: equilibrio, voltereta, gimnasia, escapismo, soltarse de ataduras, cuerda floja, amortiguar
      una caída, salvación de reflejos
    en: balance, tumble, gymnastics, escape artist, slip bonds, tightrope, break a fall, reflex save
  skills#skill-stealth:
    es: esconderse, me escondo, ocultarse, moverse en silencio, a hurtadillas, colarse, infiltrarse,
      pasar desapercibido, seguir a alguien, discreción, acechar
    en: sneak, hide, move silently, creep, sneak past guards, infiltrate, go unnoticed, tail
      someone, prowl
  skills#skill-sleight-of-hand:
    es: robar, hurtar, birlar, carterista, robar una cartera, vaciar bolsillos, latrocinio, trucos
      de manos, hacer trampas jugando, ocultar un arma, hacer nudos
    en: steal, pick a pocket, pickpocketing, shoplift, palm an object, thievery, larceny,
      legerdemain, cheat at cards, conceal a weapon, tie knots
  skills#skill-vigour:
    es: fuerza, FUE, constitución, robustez
    en: strength, STR, constitution, physique, brawn
  skills#skill-might:
    es: tirada de fuerza, fuerza bruta, levantar peso, empujar, arrastrar, derribar una puerta,
      forzar una puerta, doblar barrotes, romper cosas, echar un pulso
    en: strength check, brute force, lift, push, drag, kick down a door, force a door, bend bars,
      break things, arm wrestle
  skills#skill-fortitude:
    es: constitución, fortaleza, aguante, resistir veneno, aguantar la respiración, aguantar la
      bebida, resistir tortura, resistir enfermedad, fuerza de voluntad
    en: constitution, endurance, stamina, toughness, resist poison, hold breath, hold your drink,
      resist torture, resist disease, willpower
  skills#skill-brawling:
    es: puñetazo, patada, sin armas, combate desarmado, artes marciales, lucha libre, agarrar, hacer
      una presa, inmovilizar, noquear, arma improvisada
    en: punch, kick, unarmed combat, fistfight, hand to hand, martial arts, wrestle, grapple, pin
      down, knock out, improvised weapon
  skills#skill-weapons:
    es: disparar, puntería, tiro con arco, esgrima, armas blancas, armas cuerpo a cuerpo, apuñalar,
      manejar la espada, habilidad de armas
    en: shoot, marksmanship, archery, fencing, swordsmanship, melee, stab, fire a gun, weapon skill,
      ballistic skill
  skills#skill-mental:
    es: habilidades mentales, habilidades intelectuales
    en: mental skills, intellectual skills
  skills#skill-erudition:
    es: inteligencia, INT, educación, conocimientos, saber, cultura general
    en: intelligence, INT, education, knowledge, lore, recall facts
  skills#skill-sciences:
    es: científico, analizar una muestra, laboratorio, calcular, descifrar un código, astronomía,
      botánica, identificar una sustancia
    en: scientist, analyse a sample, lab work, calculate, crack a code, astronomy, botany, identify
      a substance
  skills#skill-humanities:
    es: historia, religión, teología, leyes, idiomas, traducir, academicismo, tasar antigüedades,
      heráldica, literatura
    en: history, religion, theology, law, languages, translate, academics, appraise antiques,
      heraldry, literature
  skills#skill-occultism:
    es: conocimiento arcano, saber mágico, ciencias ocultas, identificar un monstruo, identificar
      magia, mitología, leyendas, folclore, astrología
    en: arcana, magic lore, occult, identify a monster, identify magic, mythology, legends,
      folklore, astrology
  skills#skill-current-affairs:
    es: noticias, rumores, conocimiento local, callejeo, bajos fondos, papeleo, trámites, periodismo
    en: news, rumours, local knowledge, streetwise, common knowledge, paperwork, red tape,
      journalism
  skills#skill-wits:
    es: sabiduría, SAB, astucia, intuición, agudeza
    en: wisdom, WIS, cunning, intuition, quick thinking
  skills#skill-investigation:
    es: buscar pistas, registrar una habitación, examinar, inspeccionar, deducir, detective, buscar
      libros, documentarse, autopsia, preguntar a testigos, puertas secretas
    en: look for clues, search a room, examine, inspect, deduce, detective, library use, research,
      autopsy, question witnesses, secret doors
  skills#skill-alertness:
    es: percepción, advertir, notar, descubrir, escuchar, oigo, avistar, montar guardia, vigilar,
      detectar trampas, sentir el peligro
    en: perception, notice, spot hidden, listen, hear, awareness, keep watch, lookout, spot traps,
      danger sense
  skills#skill-tactics:
    es: estrategia, plan de batalla, tender una emboscada, ciencia militar, ajedrez, dirigir una
      batalla
    en: strategy, battle plan, set an ambush, warfare, chess, military science
  skills#skill-survival:
    es: rastrear, seguir huellas, cazar, pescar, forrajear, buscar comida, orientarse, me pierdo,
      acampar, encender una hoguera, naturaleza
    en: track, follow footprints, hunt, fish, forage, find food, navigate, getting lost, make camp,
      light a fire, wilderness, bushcraft
  skills#skill-social:
    es: habilidades sociales, don de gentes
    en: social skills, people skills
  skills#skill-influence:
    es: carisma, CAR, manipulación, simpatía
    en: charisma, CHA, manipulation, rapport
  skills#skill-persuasion:
    es: convencer, convenzo, persuadir, negociar, regatear, diplomacia, dar un discurso, debatir,
      mediar, etiqueta cortesana
    en: convince, persuade, negotiate, haggle, barter, diplomacy, give a speech, debate, talk
      someone into, etiquette
  skills#skill-deception:
    es: mentir, miento, engañar, farol, disfrazarse, hacerse pasar por, estafar, charlatanería,
      subterfugio, falsificar, fingir, distraer
    en: lie, lying, bluff, deceive, disguise, pretend, con, fast talk, subterfuge, forge documents,
      acting, distract
  skills#skill-empathy:
    es: perspicacia, averiguar intenciones, psicología, detectar mentiras, saber si miente, calar a
      alguien, consolar, trato con animales, calmar a un animal
    en: insight, sense motive, psychology, detect lies, spot a liar, read a person, comfort, animal
      handling, calm an animal
  skills#skill-seduction:
    es: ligar, seducir, seduzco, coquetear, camelar, encandilar, halagar, enamorar, apariencia,
      atractivo
    en: flirt, seduce, chat up, charm, woo, flatter, romance, appearance, good looks
  skills#skill-hierarchy:
    es: estatus, rango, autoridad, posición social
    en: status, rank, authority, social standing
  skills#skill-leadership:
    es: dar órdenes, mandar tropas, liderar, inspirar, arengar, subir la moral, animar a los aliados
    en: give orders, command troops, lead, inspire, rally, boost morale, encourage allies
  skills#skill-intimidation:
    es: amenazar, asustar, intimidar, meter miedo, coaccionar, amedrentar, interrogar, torturar,
      extorsionar
    en: threaten, scare, frighten, bully, coerce, menace, interrogate, torture, extort
  skills#skill-contacts:
    es: conozco a alguien, pedir un favor, enchufe, mover hilos, informante, confidente, perista,
      mercado negro, reunir información
    en: know a guy, call in a favour, connections, pull strings, informant, networking, find a
      fence, black market, gather information
  skills#skill-resources:
    es: sobornar, untar, riqueza, ser rico, crédito, finanzas, blanquear dinero
    en: bribe, pay off, wealth, being rich, credit rating, finance, launder money
  skills#skill-technical:
    es: habilidades técnicas, tecnología
    en: technical skills, technology, tech
  skills#skill-artifice:
    es: ingeniería, inventar, manitas, bricolaje
    en: engineering, invent, tinker, DIY
  skills#skill-mechanics:
    es: reparar, arreglar un coche, arreglar un motor, mecánico, ingeniero, sabotear, chapuza,
      trucar un motor
    en: repair, fix a car, fix an engine, mechanic, engineer, sabotage, jury-rig, soup up
  skills#skill-electronics:
    es: hacer un puente, electricidad, electricista, arreglar una radio, robótica, interferir
      señales, cableado
    en: hotwire a car, electrical repair, electrician, fix a radio, robotics, jam signals, wiring
  skills#skill-biotech:
    es: medicina, médico, primeros auxilios, cirugía, vendar, estabilizar, diagnosticar, habilidad
      de curar, instalar implantes, cocinar
    en: medicine, doctor, medic, first aid, surgery, bandage, stabilise, diagnose, healing skill,
      install cyberware, cook
  skills#skill-crafting:
    es: fabricar, craftear, forjar, herrería, herrero, coser, carpintero, armero, reparar armadura
    en: craft, make items, forge a sword, smithing, blacksmith, sew, woodwork, armourer, mend armour
  skills#skill-operations:
    es: manejar maquinaria, operador, usar aparatos
    en: operate machinery, operator, use devices
  skills#skill-driving:
    es: conducir, conduzco, conducir un coche, ir en moto, persecución de coches, llevar un barco,
      navegar, timonel, camión
    en: drive, drive a car, ride a motorbike, car chase, sail, boating, steer a ship, lorry, getaway
      driver
  skills#skill-flight:
    es: pilotar un avión, pilotar una nave, nave espacial, helicóptero, aviación, aterrizar, manejar
      un dron, montura voladora
    en: pilot, fly a plane, spaceship, helicopter, aviation, land a plane, fly a drone, flying mount
  skills#skill-systems:
    es: hackear, jaquear, piratear, hacker, informática, computadoras, netrunning, desencriptar,
      contraseña, programación
    en: hack, hacker, computer use, netrunning, decking, slicing, decrypt, crack a password,
      programming
  skills#skill-security:
    es: forzar una cerradura, abrir cerraduras, ganzuar, candado, caja fuerte, desactivar trampas,
      desactivar una bomba, demoliciones, allanamiento, herramientas de ladrón, inutilizar mecanismo
    en: pick a lock, locksmith, padlock, crack a safe, disarm a trap, defuse a bomb, demolitions,
      burglary, break in, thieves tools, disable device
  skills#skill-arcane:
    es: habilidades mágicas, escuelas de magia, tipos de magia
    en: magic skills, schools of magic, types of magic
  skills#skill-gift:
    es: magia innata, hechicería, psiónica, poderes psíquicos
    en: innate magic, sorcery, psionics, psychic powers
  skills#skill-projection:
    es: magia de ataque, magia ofensiva, evocación, lanzar fuego, lanzar rayos, mago de combate
    en: attack magic, offensive magic, evocation, throw fire, hurl lightning, battle mage
  skills#skill-alteration:
    es: polimorfar, cambiar de forma, transmutar, ilusionismo, crear ilusiones, magia elemental,
      dominar los elementos
    en: polymorph, shapeshift, transmute, illusion magic, cast illusions, elemental magic, bend
      elements
  skills#skill-divination:
    es: ver el futuro, predecir, videncia, escudriñar, detectar magia, sexto sentido, psicometría,
      tarot, viaje astral
    en: see the future, foretell, fortune telling, scry, detect magic, second sight, psychometry,
      ESP, astral travel
  skills#skill-protection:
    es: abjuración, magia curativa, hechizo de curación, escudo mágico, contrahechizo, disipar
      magia, quitar una maldición, magia defensiva
    en: abjuration, healing magic, healing spell, magic shield, counterspell, dispel magic, remove
      curse, defensive magic
  skills#skill-ritual:
    es: magia ritual, magia ceremonial, ritos, taumaturgia
    en: ritual magic, ceremonial magic, rites, thaumaturgy
  skills#skill-alchemy:
    es: preparar pociones, elaborar pócimas, elixires, alquimista, herboristería, preparar venenos
    en: brew potions, potion making, elixirs, alchemist, herbalism, brew poison
  skills#skill-summoning:
    es: invocar, convocar criaturas, conjuración, llamar a un demonio, invocar espíritus, abrir un
      portal
    en: summon, conjure creatures, conjuration, call a demon, call spirits, open a portal
  skills#skill-enchantment:
    es: encantar un arma, crear objetos mágicos, grabar runas, hacer amuletos, zona antimagia
    en: enchant a weapon, create magic items, carve runes, make amulets, anti-magic zone
  skills#skill-bonds:
    es: exorcizar, maldecir, juramento mágico, magia de sangre, romper un pacto, drenar vida, geas
    en: exorcise, lay a curse, magical oath, blood magic, break a pact, drain life, geas
