terms:
  access:
    es: disponibilidad, rareza
    en: availability, rarity
  block:
    es: tramo de vida, nivel de herida
    en: wound level, health tier
  broad-skill:
    es: habilidad general, habilidad genérica, grupo de habilidades
    en: general skill, skill group
  column:
    es: rama de habilidades
    en: skill branch
  critical:
    es: éxito crítico, 20 natural, 10 natural, crit
    en: crit, critical success, natural 20, nat 20, natural 10
  dodge:
    es: evasión, evadir, eludir
    en: evade, evasion, sidestep
  fumble:
    es: fallo crítico, fracaso crítico, 1 natural, cagada
    en: botch, critical failure, critical miss, crit fail, natural 1, nat 1
  gm:
    es: máster, DM, MJ, narrador, dungeon master, guardián, árbitro
    en: DM, dungeon master, referee, storyteller, keeper, narrator, MC
  grid:
    es: nivel de poder, escala de poder, tier
    en: power level, power scale, tier
  limited-key:
    es: Llave restringida, Llave condicional
    en: restricted Key, conditional Key
  mook:
    es: esbirro, secuaz, secuaces, minion, carne de cañón, morralla, sicario
    en: minion, goon, henchman, henchmen, grunt, cannon fodder, trash mob
  npc:
    es: personaje no jugador, personaje secundario
    en: non-player character, GM character, supporting character
  "null":
    es: sin entrenar, no entrenado
    en: untrained, unskilled
  out-of-the-fight:
    es: KO, inconsciente, noqueado, incapacitado, derrotado
    en: KO, knocked out, unconscious, incapacitated, taken out, downed
  permit:
    es: conjuro, sortilegio, superpoder, poder especial
    en: superpower, special ability, special power, cantrip
  power-gap:
    es: diferencia de nivel, diferencia de poder, desnivel
    en: level difference, level gap, power difference
  quick-sheet:
    es: bloque de estadísticas, ficha de PNJ, ficha de monstruo, statblock
    en: stat block, NPC sheet, monster stats, enemy stats
  reaper:
    es: muerte instantánea, instakill, daño masivo
    en: instant kill, instakill, instant death, one-hit kill, massive damage
  separate-pot:
    es: Llaves iniciales, Llaves de partida
    en: starting Keys, initial Keys
  session-zero:
    es: sesión cero, sesión previa, contrato social
    en: session 0, social contract, pre-game talk
  signature:
    es: especialidad, especialización, maestría
    en: speciality, specialisation, expertise, mastery
  soak:
    es: reducción de daño, resistencia al daño, encajar, tanquear
    en: damage reduction, damage resistance, absorb, toughness, DR
  specific-skill:
    es: habilidad específica, subhabilidad
    en: narrow skill, subskill
  sphere:
    es: esfera, categoría de habilidades
    en: skill category, skill area
  starting-experience:
    es: experiencia inicial, PX iniciales, XP inicial
    en: starting XP, initial experience
  success-at-a-cost:
    es: éxito parcial, éxito a medias, éxito con complicación, éxito con consecuencias
    en: partial success, mixed success, weak hit, success with a complication
  tags:
    es: propiedades del arma, rasgos del arma, cualidades del arma
    en: weapon properties, weapon traits, weapon qualities, keywords
  tn:
    es: número objetivo, CD, clase de dificultad, número a superar
    en: target number, DC, difficulty class
