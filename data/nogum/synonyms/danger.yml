sections:
  "6":
    es: combate, reglas de combate, pelear, luchar, batalla, conflicto, combate táctico
    en: combat, combat rules, fighting, battle, conflict, tactical combat
  "6.1":
    es: orden de turnos, quién va primero, quién empieza, actuar antes, empate de iniciativa,
      empezar un combate, cambiar de guardia, declarar acciones, acción
      lenta, postura, hackear en combate
    en: turn order, who goes first, who acts first, combat order, initiative tie, start a fight,
      switch guard, declare actions, slow action, stance, hacking in combat
  "6.2":
    es: cómo atacar, resolver un ataque, pegar, golpear,
      disparar, pasos del combate, ataque y defensa, cuerpo a cuerpo, ataque a distancia
    en: how to attack, resolve an attack, hit someone, shoot, combat
      steps, attack and defence, melee, ranged attack
  danger#rounds:
    es: asalto, mi turno, acciones por turno, qué puedo hacer en mi turno, dos ataques, repetir la
      iniciativa, moverse y atacar, acción gratuita
    en: combat round, my turn, actions per turn, what can I do on my turn, two attacks, reroll
      initiative, move and attack, free action, action economy
  danger#range:
    es: alcance, alcance de las armas, metros, velocidad, cuánto me muevo, tiro lejano, zonas
    en: weapon range, metres, speed, how far can I move, long shot, zones, reach
  danger#surprise:
    es: emboscada, ataque por sorpresa, ronda de sorpresa, ataque furtivo, pillar desprevenido
    en: ambush, surprise attack, surprise round, sneak attack, catch unawares
  danger#fleeing:
    es: escapar de un combate, salir corriendo, retirada, ataque de oportunidad, destrabarse
    en: run away from a fight, escape, retreat, opportunity attack, disengage
  danger#areas:
    es: varios blancos, explosión, radio, a quién alcanza, fuego amigo
    en: several targets, area of effect, AoE, blast radius, who is caught, friendly fire
  danger#step-1-impact:
    es: tirada de ataque, tirar para impactar, acierto el golpe, cobertura, golpe crítico, daño
      crítico, fallo el ataque, disparar a oscuras, tiro apuntado, apuntar a la cabeza, pifia al
      atacar, poca visibilidad
    en: attack roll, roll to hit, cover, critical hit, crit damage, missed attack, shooting in
      darkness, called shot, headshot, fumbled attack, concealment, poor visibility
  danger#step-2-mitigation:
    es: tirada de defensa, defenderse, me atacan, esquivar o absorber, parar, bloquear, evadir,
      empate en combate, los dos acertamos, calcular el daño, cuánto daño recibo, reducir el daño,
      pifia al defender, encajar un golpe, defensas por ronda
    en: defence roll, defend myself, being attacked, dodge or soak, parry, block, evade, tied
      attack, both succeed, calculate damage, damage taken, reduce damage, fumbled defence, take a
      hit, defences per round
  danger#what-you-defend-with:
    es: armadura, clase de armadura, CA, tirada de salvación, reducción de daño, habilidad para
      esquivar, habilidad para absorber, sin armadura, resistir magia, defensa mental, fuerza de
      voluntad, reflejos, absorción fija, me defiendo
    en: armour, armour class, AC, saving throw, damage reduction, skill for dodging, skill for
      soaking, unarmoured, resist magic, mental defence, willpower, reflex save, fixed soak,
      toughness
  danger#hazards:
    es: daño por caída, me caigo, caer desde altura, fuego, quemarse, ahogarse, daño de trampas,
      derrumbe, daño ambiental, ácido, electrocutarse, avalancha
    en: fall damage, falling, fire, burning, drowning, trap damage, cave-in, environmental damage,
      acid, electrocution, avalanche, lava
  danger#fumble-menu:
    es: tabla de pifias, ideas para pifias, qué pasa al pifiar, fallo crítico, complicaciones, meter
      la pata, movimientos del máster, el monstruo falla mucho, tarjeta de los enemigos
    en: fumble table, fumble ideas, what happens on fumble, critical failure, botch, complications,
      mishaps, GM moves, monster keeps missing, card for enemies
  "6.3":
    es: daño de las armas, cuánto daño hago, dados de daño, estadísticas de armas, daño sin armas,
      daño de un puñetazo, qué significa Esq, qué significa Abs, esquiva parcial, esquivar balas,
      armas de fuego, penetración, arma improvisada, daño máximo
    en: weapon damage, damage dealt, damage dice, damage roll, weapon stats, unarmed damage, punch
      damage, what Soak means, partial dodge, dodge bullets, guns, armour penetration, improvised
      weapon, maximum damage
  "6.4":
    es: puntos de vida, puntos de golpe, PV, PG, cuánta vida tengo, cuántos golpes aguanto, casillas
      de daño, marcar el daño, apuntar heridas, bloques y casillas, letalidad, cambiar de zoom,
      estados de salud, pierdo vida
    en: hit points, HP, how much health, max HP, hits I can take, damage boxes, mark damage, track
      wounds, blocks and boxes, lethality, change zoom, wound levels, lose health
  danger#recovery:
    es: recuperar vida, recupero la vida, descansar, descanso corto, descanso largo, después del
      combate, entre combates, borrar el daño, limpiar la barra, curarse, quitar estrés, combates
      seguidos
    en: regain health, get HP back, resting, short rest, long rest, after the fight, between fights,
      clear damage, reset bars, heal up, clear stress, back-to-back fights
  danger#out-of-the-fight-is-not-dead:
    es: cero puntos de vida, 0 PV, sin vida, inconsciente, noqueado, me tumban, desmayarse, barra
      llena, moribundo, levantarse, reanimar, despertar, caigo en combate
    en: zero hit points, 0 HP, no health left, unconscious, knocked out, downed, pass out, bar is
      full, dying, get back up, revive, wake up, taken out
  "6.5":
    es: cordura, estrés, locura, volverse loco, miedo, corrupción, tipos de daño, daño mental, daño
      espiritual, daño psíquico, pánico, tres barras, daño a la reputación
    en: sanity, SAN, stress, madness, go insane, fear, corruption, damage types, mental damage,
      spiritual damage, psychic damage, panic, three bars, reputation damage
  danger#naming-a-bar:
    es: renombrar una barra, añadir una barra, barra de honor, Humanidad, mental o espiritual,
      ciberpsicosis, sin barra espiritual
    en: rename a bar, add a bar, honour track, Humanity, mental or spiritual, cyberpsychosis, no
      Spiritual bar
  danger#words-as-weapons:
    es: combate social, conflicto social, duelo verbal, discutir, debate, interrogar, insultar,
      hacer confesar, tirada de cordura, ver un monstruo, sumar penalizadores de heridas, herido en
      dos barras, juicio
    en: social combat, social conflict, verbal duel, arguing, debate, interrogate, taunt, force a
      confession, sanity check, seeing a monster, wound penalties stack, wounded on two bars,
      courtroom
  danger#scars:
    es: trauma, secuelas permanentes, trastorno, coger una fobia, marcas psicológicas, lacra tras
      curarse
    en: trauma, permanent effects, derangement, gain a phobia, psychological scars, PTSD, flaw after
      healing
  "6.6":
    es: tabla de heridas, penalizador por heridas, estoy herido, herida grave, herida moderada,
      lesiones, estados, hueso roto, sangrado, desangrarse, tabla de críticos, llenar un bloque,
      malus por daño
    en: injury table, wound penalties, I am wounded, serious injury, moderate wound, conditions,
      broken bone, bleeding, bleed out, critical injuries, fill a block, death spiral, lingering
      injuries
  danger#healing:
    es: curar heridas, sanar, curación, primeros auxilios, médico, hospital, tiempo de recuperación,
      quitar una consecuencia, convalecencia, cuánto dura una herida, curar a un compañero, magia
      curativa
    en: heal wounds, cure, first aid, medic, doctor, hospital, recovery time, remove a consequence,
      convalescence, how long injuries last, heal an ally, magical healing
  danger#cost-menu:
    es: ideas de costes, ejemplos de coste, complicaciones, precio del éxito, sí pero,
      contratiempos, qué cobrar, fuego amigo
    en: cost ideas, sample costs, complications, price of success, yes but, setbacks, partial
      success ideas, friendly fire
  "6.7":
    es: ejemplo de juego, escena de muestra, ejemplo con Llaves
    en: example of play, sample scene, example with Keys
  "6.8":
    es: Daño 3, más de 2 de daño, daño máximo
    en: Damage 3, more than 2 damage, maximum damage
