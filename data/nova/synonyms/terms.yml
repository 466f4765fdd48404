terms:
  active-action:
    es: acción principal, acción estándar, acción mayor
    en: main action, standard action, major action
  advantage:
    es: dado de bonificación, dado extra, dado de bono
    en: bonus die, bonus dice, extra die, boon
  attribute:
    es: característica, stat, estadística
    en: stat, ability score, characteristic
  defence:
    es: clase de armadura, CA, evasión
    en: armour class, AC, evasion
  development-point:
    es: puntos gratuitos, puntos libres, puntos de personaje, puntos de creación
    en: freebie points, freebies, character points, build points, bonus points
  difficulty:
    es: CD, número objetivo, TN, clase de dificultad
    en: DC, target number, TN, difficulty class
  energy:
    es: maná, puntos de magia, PM, puntos de poder, estamina, ki
    en: mana, magic points, MP, power points, ki
  extra-action:
    es: acción extra, multiacción, segunda acción
    en: additional action, multi-action, second action
  full-success:
    es: éxito total, éxito completo
    en: complete success, total success, strong hit
  fumble:
    es: fallo crítico, fracaso crítico, cagada
    en: botch, critical failure, critical miss, crit fail
  gm:
    es: DJ, DM, narrador, dungeon master, guardián, árbitro
    en: DM, dungeon master, referee, storyteller, keeper, narrator
  grade:
    es: calificación, puntuación, tier
    en: rating, tier, letter grade
  incapacitated:
    es: inconsciente, KO, noqueado, fuera de combate, desmayado
    en: unconscious, KO, knocked out, downed, taken out
  increment:
    es: subida de Grado, aumento de Grado
    en: Grade increase, rank up
  light-load:
    es: capacidad de carga, impedimenta
    en: carrying capacity, encumbrance, weight limit
  minimum:
    es: umbral, umbral mínimo
    en: threshold, minimum threshold
  nova:
    es: dado explosivo, dado que explota, seis explosivo
    en: exploding die, exploding dice, exploding six
  nova-die:
    es: dado de seis caras, d6
    en: six-sided die, d6
  "null":
    es: fallo simple, fallo normal, sin efecto
    en: plain failure, simple failure, no effect
  opposed-roll:
    es: tirada opuesta, tirada resistida, prueba enfrentada, enfrentamiento
    en: contested roll, opposed check, resisted roll, contest
  partial-success:
    es: éxito a medias, medio éxito, éxito con coste
    en: mixed success, half success, weak hit, success at a cost
  passive-action:
    es: acción gratuita, acción libre, acción menor
    en: free action, minor action, incidental action
  perk:
    es: dote, mérito, virtud, don especial
    en: feat, merit, edge, stunt
  pool:
    es: pool, pila de dados, número de dados
    en: number of dice, dice total
  priority:
    es: orden de turnos, orden de actuación
    en: turn order, order of play
  round:
    es: asalto
    en: combat round
  speciality:
    es: especialización, subhabilidad
    en: specialisation, subskill
  talent:
    es: pericia, competencia, skill
    en: skill, proficiency
  untrained:
    es: no entrenado, sin entrenamiento, sin formación, inexperto
    en: unskilled, no training, not proficient
  vitality:
    es: PV, PG, puntos de golpe, HP, vida
    en: HP, health, life points, health points
  wound:
    es: lesión, lesiones
    en: injury, injuries
