sections:
  rules-chest:
    es: reglas opcionales, módulos opcionales, variantes de reglas, reglas avanzadas, subsistemas
    en: optional rules, optional modules, variant rules, advanced rules, subsystems, add-ons
  rules-chest#clocks:
    es: cuenta atrás, contrarreloj, acción extendida, tirada prolongada, desafío de habilidad, tarea
      dramática, proyecto largo, acumular éxitos, segmentos, contar munición, contar raciones,
      reglas de viaje
    en: countdown, race against time, extended action, extended test, skill challenge, dramatic
      task, long-term project, accumulate successes, segments, progress track, track ammo, track
      rations, travel rules
  rules-chest#flashbacks:
    es: analepsis, escena retrospectiva, preparación retroactiva, ya lo tenía preparado, planear el
      golpe, saltarse la planificación, retcon
    en: retroactive preparation, prepared earlier, planned ahead, heist planning, skip the planning,
      retcon
  rules-chest#devils-bargain:
    es: trato con el diablo, pacto con el demonio, pacto fáustico, tentación, forzar la tirada,
      mejorar tirada a cambio, aceptar una complicación
    en: deal with the devil, Faustian bargain, temptation, push your luck, push the roll, boost for
      a price, accept a complication
  rules-chest#exploding-damage:
    es: dados explosivos, dados que explotan, tirada abierta, críticos encadenados, críticos
      seguidos, doble crítico, daño abierto
    en: exploding dice, acing, open-ended roll, chained criticals, consecutive crits, double crit,
      roll-over damage
  rules-chest#inverse-mystic-grid:
    es: conocimiento prohibido, Mitos de Cthulhu, magia que enloquece, leer tomos, coste de cordura,
      saber demasiado
    en: forbidden knowledge, Cthulhu Mythos, maddening magic, reading tomes, sanity cost, knowing
      too much
  rules-chest#wyrd:
    es: muerte predestinada, muerte anunciada, muerte profetizada, elegir cómo muero, hado, magia
      rúnica
    en: fated death, foretold death, prophesied death, choose how I die, doom, rune magic
  rules-chest#sleeves:
    es: cambiar de cuerpo, cuerpo nuevo, transferir la mente, subir la conciencia, reenfundado,
      morfo, pila cortical, copia de seguridad mental
    en: body swap, new body, mind transfer, mind upload, resleeving, morph, cortical stack, mind
      backup
  rules-chest#clones:
    es: vidas extra, reaparecer, respawn, clon de repuesto, personaje de recambio, seis vidas
    en: extra lives, respawn, spare clone, replacement character, six lives, six-pack
  rules-chest#secret-rolls:
    es: tiradas ocultas, tiradas secretas, tirar a escondidas, tirar tras la pantalla, tirada a
      ciegas, trucar los dados, máster hace trampas
    en: hidden rolls, blind roll, roll behind the screen, GM screen, fudge dice, fudging, GM cheats
  rules-chest#problem-tables:
    es: activar tablas, módulo de tablas, tablas opcionales
    en: switch on tables, tables module, optional tables
  rules-chest#transformation:
    es: cambiar de forma, cambiaformas, metamorfosis, hombre lobo, licántropo, forma de combate,
      modo furia, fase final, subidón de poder
    en: shapeshift, change form, werewolf, lycanthrope, battle form, rage mode, final form,
      power-up, henshin
  rules-chest#flat-ladder:
    es: coste lineal, escalera lineal, niveles más baratos, Llaves más baratas, escalera alternativa
    en: linear cost, linear ladder, cheaper levels, cheaper Keys, alternative ladder
  rules-chest#synchronisation:
    es: módulo de mechas, ficha del robot, ficha de la máquina
    en: mech module, robot sheet, machine sheet
  rules-chest#environmental-damage:
    es: frío extremo, calor extremo, hipotermia, congelación, radiación, gas tóxico, intemperie, mal
      tiempo, vacío del espacio, asfixia, entorno hostil
    en: extreme cold, extreme heat, hypothermia, freezing, radiation, toxic gas, exposure, bad
      weather, vacuum of space, suffocation, hostile environment
  rules-chest#custom-bars:
    es: barra personalizada, barra de campaña, añadir una barra, contador nuevo, medidor de fama,
      deterioro lento
    en: custom track, campaign bar, add a bar, extra meter, fame track, slow decline
  rules-chest#bonds:
    es: seres queridos, lazos, relaciones personales, familia y amigos, poder de la amistad, piedras
      de toque, allegados
    en: loved ones, relationships, family and friends, power of friendship, touchstones, dependants
  rules-chest#four-costs:
    es: módulo de costes, tipos de coste, cuatro precios
    en: costs module, kinds of cost, four prices
  rules-chest#fatigue:
    es: cansarse peleando, me canso, combate interminable, combate largo, acortar combates, combate
      estancado, dado de escalada
    en: tiring in combat, getting tired, endless fight, long fight, fight drags on, stalemate,
      escalation die
