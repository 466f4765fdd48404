sections:
  "3.1":
    es: para qué sirven los niveles, escala de poder, qué es el nivel, nivel o bono
    en: what levels are for, power scale, power tiers, level versus bonus
  grid#the-power-gap:
    es: diferencia de nivel, enemigo más fuerte, enemigo superior, enemigo más débil, distinto
      nivel, me saca un nivel, no puedo dañarlo, no me dejan tirar, victoria automática, derrota
      automática, rival invencible, huir de algo superior, diferencia de tamaño
    en: level difference, stronger enemy, higher-level enemy, weaker enemy, different levels,
      outmatched, outclassed, cannot hurt it, no roll allowed, automatic win, automatic defeat,
      unbeatable foe, size difference
  grid#grid-or-key:
    es: diferencia entre Rejilla y Llave, nivel o Llave, clasificar un poder, bueno en una cosa
    en: Grid versus Key, level or Key, classify a power, great at one thing
  "3.2":
    es: tangible o narrativa, interpretar los niveles, literal o simbólico
    en: tangible or narrative, interpreting levels, literal or symbolic
  grid#the-narrative-reading:
    es: peso en la trama, protagonismo, armadura de guion, nivel simbólico, importancia dramática
    en: story importance, plot armour, main character status, symbolic level, dramatic weight
  grid#the-tangible-reading:
    es: tabla de niveles, por cien, x100, a cuántos afecto, área por nivel, cuánto puedo levantar,
      magnitud, escala de destrucción, nivel de una ciudad
    en: level table, hundredfold, x100, how many people affected, area by level, how much I lift,
      order of magnitude, scale of destruction, city level
  "3.3":
    es: nivel de un monstruo, nivel de un superhéroe, nivel de un vampiro, criaturas de ejemplo,
      seres de referencia, asignar nivel, kaiju
    en: monster level, superhero level, vampire level, sample creatures, benchmarks, assign a level,
      kaiju
  "3.4":
    es: cinco niveles, niveles separados, nivel humano, persona normal, nivel de un famoso, notación
      de niveles
    en: five levels, separate levels, human level, normal person, celebrity level, level notation
  grid#being-is-not-knowing:
    es: nivel 0, nivel cero, nivel mínimo, habilidad contra nivel, talento frente a poder
    en: level 0, level zero, minimum level, skill versus level, talent versus power
  "3.5":
    es: lucirse, fardar, molar, matar masillas, barrer esbirros, ganar con elegancia, rival
      inferior, victoria asegurada, golpe de gracia vistoso, hacer el ridículo, varios esbirros a la
      vez
    en: show off, look cool, fight mooks, mow down minions, win with flair, inferior opponent,
      guaranteed win, finishing move, embarrass myself, several minions at once
  "3.6":
    es: subir de nivel, subo de nivel, cuándo se sube, ascender, subida por hitos, volverse más
      poderoso, levelear, aumentar la Rejilla
    en: level up, when we level, go up a level, milestone levelling, become more powerful, tier up,
      increase Grid
  "3.7":
    es: nivel máximo, tope de nivel, hasta dónde subo, nivel inicial máximo, límite de poder,
      superar el techo, máximo de la campaña
    en: level cap, max level, how high I go, highest starting level, power limit, exceed the
      ceiling, campaign maximum
  grid#the-cosmic-level:
    es: nivel 6, jugar con dioses, nivel divino, escala planetaria, destruir planetas
    en: level 6, playing gods, god tier, deity, planetary scale, destroy planets
  "3.8":
    es: pilotar un mecha, robot gigante, servoarmadura, exoesqueleto, combate de vehículos, daño al
      vehículo, disparar a un coche, vida del vehículo, fusionarse, me subo al robot
    en: pilot a mech, giant robot, power armour, exosuit, vehicle combat, vehicle damage, shoot at a
      car, vehicle hit points, merge with an entity, battlesuit
  "3.9":
    es: qué nivel se compara, qué Ámbito cuenta, nivel sin habilidades
    en: which level to compare, which Sphere counts, level without skills
