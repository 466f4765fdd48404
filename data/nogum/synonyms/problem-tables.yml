sections:
  problem-tables:
    es: tablas aleatorias, tablas de secuelas, tablas de efectos, secuela al azar
    en: random tables, mishap tables, effect tables, random affliction
  problem-tables#grievous-wounds:
    es: tabla de críticos, tabla de heridas, tabla de lesiones, lesión aleatoria, hueso roto, brazo
      roto, pierna rota, mutilado, perder un ojo
    en: critical hit table, injury table, lingering injuries, random injury, broken bone, broken
      arm, broken leg, maiming, lose an eye
  problem-tables#disease:
    es: ponerse enfermo, enfermar, contagio, peste, hambre, inanición, sin comida, insolación,
      marcha forzada
    en: illness, sickness, fall ill, contagion, plague, hunger, starvation, no food, heatstroke,
      forced march
  problem-tables#madness:
    es: tabla de locura, locura temporal, ataque de locura, brote psicótico, trastorno mental,
      demencia, crisis nerviosa
    en: insanity table, temporary insanity, bout of madness, derangement, mental illness, nervous
      breakdown, panic table
  problem-tables#named-bars:
    es: barra de honor, barra de reputación, barra de humanidad, barra de suministros, equivalencia
      de barras
    en: honour track, reputation track, humanity track, supplies track, bar equivalents
  problem-tables#what-gets-lost:
    es: tablas de secuelas, secuelas por bloque, huellas duraderas
    en: lasting marks, marks per block, after-effects
  problem-tables#lost-sanity:
    es: secuelas de cordura, fobias, manías, pesadillas recurrentes, estrés postraumático
    en: sanity loss effects, phobias, manias, recurring nightmares, PTSD
  problem-tables#lost-empathy:
    es: ciberpsicosis, ciberpsicópata, demasiados implantes, pérdida de humanidad, deshumanización
    en: cyberpsychosis, cyberpsycho, too much cyberware, humanity loss, essence loss
  problem-tables#lost-identity:
    es: pérdida de memoria, amnesia, recuerdos falsos, crisis de identidad
    en: memory loss, amnesia, false memories, identity crisis
  problem-tables#lost-thirst:
    es: sed de sangre, hambre vampírica, ansia, abstinencia de sangre
    en: bloodlust, vampire hunger, blood craving, blood withdrawal
  problem-tables#lost-corruption:
    es: mancha del caos, marcas de corrupción, estigmas, efectos de magia negra
    en: chaos taint, signs of corruption, stigmata, dark magic side effects
  problem-tables#lost-beast:
    es: bestia interior, degeneración vampírica, pérdida de humanidad, volverse un monstruo
    en: inner beast, vampiric degeneration, humanity loss, becoming a monster
  problem-tables#lost-shadow:
    es: puntos de sombra, desesperanza, perder la esperanza, melancolía
    en: shadow points, despair, losing hope, melancholy
  problem-tables#equipment-failures:
    es: arma encasquillada, se encasquilla, arma rota, avería, se estropea, sin batería, quedarse
      sin munición
    en: gun jam, misfire, malfunction, weapon breaks, broken gear, glitch, flat battery, out of ammo
  problem-tables#mutations:
    es: mutante, mutar, tabla de mutaciones, deformidad, horror corporal
    en: mutant, mutate, mutation table, deformity, body horror
