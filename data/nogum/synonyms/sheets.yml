sections:
  "7.1":
    es: tipos de ficha, tipos de PNJ, qué ficha usar, clases de enemigos, cuánto detallar
    en: types of sheet, NPC types, which sheet to use, enemy categories, how much detail
  "7.2":
    es: crear personaje, creación de personajes, hacerse un personaje, hago mi personaje, rellenar
      la ficha, nuevo PJ, generar personaje, hoja de personaje, concepto, primer personaje, clases y
      razas
    en: create a character, character creation, make a character, chargen, fill in the sheet, new
      PC, roll up a character, character generation, concept, first character, class and race
  sheets#ines-the-first-nights:
    es: ejemplo de creación, personaje de ejemplo, crear un vampiro, vampira neonata
    en: character creation example, worked build, make a vampire, fledgling vampire
  sheets#the-same-ines-at-court:
    es: vampira cortesana, ejemplo con Físico 2, ejemplo de lectura narrativa
    en: courtier vampire, Physical 2 example, narrative reading example
  sheets#specialist-or-generalist:
    es: repartir los puntos, mejor build, optimizar el personaje, todoterreno, aprendiz de todo,
      personaje equilibrado, consejos de creación
    en: distribute points, best build, optimise a character, all-rounder, jack of all trades,
      balanced character, build advice
  "7.3":
    es: jefe final, boss, crear un villano, antagonista, archienemigo, villano recurrente, el malo
      escapa, enemigo principal
    en: boss, final boss, BBEG, create a villain, antagonist, archenemy, recurring villain, villain
      escapes, big bad
  "7.4":
    es: crear un PNJ, crear enemigos, crear un monstruo, estadísticas de monstruos, vida de los
      enemigos, improvisar un PNJ, personaje secundario, qué tira un enemigo, bono de un PNJ, NPC
    en: create an NPC, make enemies, create a monster, monster stats, enemy hit points, NPC health,
      improvise an NPC, supporting character, what enemies roll, NPC bonus
  "7.5":
    es: esbirros, secuaces, masillas, minions, carne de cañón, hordas, enemigos de relleno, matones
      anónimos, transeúntes
    en: minions, mooks, goons, cannon fodder, hordes, filler enemies, nameless thugs, bystanders,
      trash mobs
  "7.6":
    es: ascender a un PNJ, escalar enemigos, los esbirros hacen daño, enemigos suben de nivel
    en: promote an NPC, enemy scaling, do minions deal damage, enemies level up
