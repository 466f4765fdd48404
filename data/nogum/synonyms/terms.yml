terms:
  access:
    es: disponibilidad, rareza, nivel de rareza, requisito de riqueza
    en: availability, rarity, rarity rating, wealth requirement
  accordion:
    es: plegamiento, fusión de Firmas, maestría amplia
    en: merging Signatures, broad mastery
  adjustment:
    es: multiplicador de coste, multiplicador de precio, modificador de coste, factor de precio
    en: cost multiplier, price multiplier, cost modifier, price factor
  sphere:
    es: esfera, categoría de habilidades, familia de habilidades
    en: skill category, skill family
  anchor:
    es: rango de bonos, horquilla de bonos, precisión acotada
    en: bonus range, bounded accuracy
  arcane:
    es: hechicería, brujería, psiónica, artes místicas, poderes psíquicos
    en: sorcery, wizardry, witchcraft, psionics, magick, psychic powers
  band:
    es: rango de crítico, rango de pifia, rango de amenaza, margen de crítico
    en: crit range, critical range, fumble range, threat range
  bar:
    es: contador de daño, medidor de salud, marcador de heridas, registro de daño, monitor de estado
    en: health track, wound track, damage track, stress track, condition monitor, life meter
  rules-chest:
    es: reglas alternativas, reglas variantes, reglas avanzadas, cofre de reglas, subsistemas
    en: variant rules, alternative rules, advanced rules, add-ons, subsystems
  multiverse-bazaar:
    es: lista de equipo, catálogo de objetos, lista de objetos, armería, lista de precios
    en: equipment list, gear list, item catalogue, item list, armoury, price list
  separate-pot:
    es: bolsa aparte, reserva aparte, fondo inicial, Llaves iniciales
    en: separate pool, starting pool, kitty, starting Keys
  locks:
    es: candados, requisitos de compra, requisitos del equipo
    en: purchase requirements, gear requirements, item prerequisites
  cheap-combo:
    es: combo roto, exploit, munchkinismo, powergaming, resquicio legal, abuso de reglas
    en: broken combo, exploit, cheese, loophole, munchkinry, powergaming, rules abuse
  consequence:
    es: lesión, secuela, estado alterado, herida persistente
    en: injury, lingering injury, status effect, lasting harm
  quadrant:
    es: matriz de tonos, mapa de tonos, tabla de tonos
    en: tone matrix, tone map, tone chart
  dice:
    es: dado de diez, dado de diez caras, decaedro
    en: ten-sided dice, ten-sider
  scenery:
    es: esbirros, secuaces, minions, mooks, carne de cañón, morralla, comparsas
    en: minions, goons, grunts, cannon fodder, trash mobs, redshirts
  difficulty:
    es: CD, clase de dificultad, modificador de tarea
    en: DC, difficulty class, task modifier
  discipline:
    es: pericia, skill, competencia
    en: proficiency, trained skill
  domain:
    es: atributo, característica, puntuación de característica
    en: attribute, ability score, characteristic
  gift:
    es: magia innata, poder innato
    en: innate magic, inborn power
  square-ladder:
    es: coste cuadrático, progresión cuadrática, coste al cuadrado
    en: quadratic cost, quadratic scaling, squared cost
  scene:
    es: encuentro de juego
    en: encounter
  style:
    es: molonidad, vacile, chulería, tirada de lucimiento
    en: flair, panache, coolness, swagger
  tags:
    es: propiedades del arma, cualidades del arma, rasgos del arma, palabras clave, tags
    en: weapon properties, weapon qualities, weapon traits, keywords
  success-at-a-cost:
    es: éxito a medias, éxito mixto, éxito con complicación, éxito con consecuencias, éxito
      marginal, victoria pírrica
    en: mixed success, weak hit, costly success, success with complication, marginal success,
      qualified success
  starting-experience:
    es: PX iniciales, XP inicial, experiencia de partida, puntos gratuitos
    en: starting XP, initial experience, freebie points, bonus build points
  full-sheet:
    es: ficha detallada, hoja completa, ficha de villano, ficha de jefe
    en: full stat block, detailed sheet, villain sheet, boss sheet
  quick-sheet:
    es: ficha simplificada, ficha resumida, ficha abreviada, minificha, personaje no jugador, bloque
      de estadísticas
    en: stat block, simplified sheet, mini sheet, non-player character
  signature:
    es: especialización, maestría, habilidad distintiva
    en: specialisation, expertise, skill focus
  out-of-the-fight:
    es: KO, noqueado, inconsciente, desmayado, fuera de la pelea
    en: KO, knocked out, unconscious, downed, out of action, out cold
  guard:
    es: postura, pose de combate, actitud de combate
    en: stance, posture, combat attitude
  flaw:
    es: defecto de personaje, desventajas, debilidad, tara, hándicap
    en: hindrance, drawback, weakness, quirk, handicap, negative trait
  narrative-reading:
    es: escala narrativa, interpretación narrativa, escala dramática
    en: narrative scale, narrative interpretation, dramatic scale
  tangible-reading:
    es: escala literal, escala tangible, interpretación literal
    en: literal scale, tangible scale, literal interpretation
  red-lines:
    es: líneas y velos, tarjeta X, herramientas de seguridad, temas tabú, temas vetados
    en: lines and veils, X-card, safety tools, hard limits, taboo topics
  blank-key:
    es: Llave comodín, Llave sin definir, Llave vacía, Llave sin asignar, Llave en reserva
    en: wildcard Key, undefined Key, empty Key, unassigned Key, floating Key
  limited-key:
    es: Llave restringida, Llave condicional, Llave específica, media Llave
    en: restricted Key, conditional Key, narrow Key, half Key
  borrowed-key:
    es: Llave temporal, Llave momentánea, Llave situacional, Llave provisional, Llave de escena
    en: temporary Key, situational Key, loaned Key, lent Key, scene Key
  own-key:
    es: Llave permanente, Llave comprada, Llave personal, Llave fija
    en: permanent Key, bought Key, purchased Key, personal Key
  purse:
    es: reserva de puntos, bolsa de puntos, divisa, saldo
    en: point pool, currency
  "null":
    es: sin entrenar, no entrenado, sin adiestramiento, inepto
    en: untrained, unskilled, non-proficient
  reaper:
    es: daño masivo, megadaño, segadora, muerte instantánea, instakill
    en: massive damage, mega-damage, instakill, instant kill, one-hit kill
  permit:
    es: superpoder, habilidad especial, capacidad especial, poder especial, aptitud sobrenatural
    en: superpower, special ability, special power, supernatural ability
  fumble-and-critical:
    es: fallo crítico, éxito crítico, fracaso absoluto, éxito excepcional, cagada, 1 natural, 20
      natural, crit
    en: crit, botch, critical failure, critical success, crit fail, nat 1, nat 20, exceptional
      success
  pyramid:
    es: árbol de habilidades, jerarquía de habilidades, estructura de habilidades
    en: skill tree, skill hierarchy, skill tiers
  skill-points:
    es: puntos de personaje, puntos de creación, puntos de desarrollo, puntos de generación
    en: character points, build points, creation points, CP
  gms-gift:
    es: regalo del máster, objeto de trama, equipo de misión, equipo asignado
    en: DM’s gift, plot item, mission gear, issued equipment
  grid:
    es: nivel de poder, escala de poder, tier, cuadrícula, parrilla, retícula
    en: power level, power scale, tier, weight class
  grid-tag:
    es: escala del arma, nivel del arma, nivel del objeto
    en: weapon scale, weapon level, item level
  engine-room:
    es: notas de diseño, matemáticas del sistema, tripas del sistema
    en: design notes, system maths, under the hood
  session-zero:
    es: charla previa, sesión previa, contrato social, contrato de mesa
    en: pre-game talk, social contract, table contract, campaign set-up
  synchronisation:
    es: sincro, sincronía, enlace neural, enlace con el mecha
    en: sync, syncing, neural link, mech link
  tone-card:
    es: carta de tono, naipe de tono, modo de juego, modo de tirada
    en: mood card, genre card, game mode, dice mode
  ceilings:
    es: tope de nivel, nivel máximo, límite de nivel, tope de Rejilla
    en: level cap, max level, level limit, Grid cap
  tn:
    es: número meta, valor objetivo, número a superar, umbral de éxito, número de dificultad
    en: target score, number to beat, success threshold, difficulty number
  clumsy:
    es: patoso, manazas, desmañado
    en: inept, klutz, cack-handed
  single-use:
    es: desechable, fungible, de usar y tirar, uso único
    en: one-use, disposable, expendable, throwaway
  exchange-rate:
    es: tipo de cambio, tasa de cambio, tasa de conversión, equivalencia
    en: conversion rate, conversion ratio, equivalence
  advantage:
    es: dote, virtud, perk, rasgo positivo, proeza
    en: feat, perk, boon, stunt, positive trait
  fractal-health:
    es: puntos de vida, puntos de golpe, PV, PG, HP, vitalidad, niveles de salud
    en: HP, life points, health points, vitality, health levels, wound points
