sections:
  introduction:
    es: qué es el rol, juego de rol, nunca he jugado, qué es un máster, director de juego, narrador
    en: what is roleplaying, RPG, TTRPG, never played before, dungeon master, DM, storyteller
  introduction#thesis:
    es: sistema genérico, sistema universal, cualquier ambientación, qué lo hace distinto
    en: generic system, universal system, setting agnostic, what makes it different
  introduction#pillars:
    es: filosofía del juego, principios, narrativo o táctico, simulacionista, para quién es
    en: game philosophy, principles, narrative or crunchy, simulationist, who it suits
  introduction#six-ideas:
    es: conceptos básicos, visión general, fundamentos, ideas principales
    en: core concepts, overview, fundamentals, big picture
  cards:
    es: imprimir tarjetas, cartas imprimibles, baraja, recortar tarjetas, todas las tarjetas
    en: print cards, printable cards, card deck, cut-out cards, all the cards
  cards#reading:
    es: interpretar la tarjeta, entender la tarjeta, números de la tarjeta
    en: interpret a card, understand a card, numbers on the card
  cards#epic:
    es: tono heroico, modo fácil, alta fantasía, fantasía de poder
    en: heroic tone, easy mode, high fantasy, power fantasy
  cards#unleashed-pulp:
    es: acción desmadrada, capa y espada, ganar por los pelos, aventura alocada
    en: over-the-top action, gonzo adventure, messy wins, cliffhanger serial
  cards#realist:
    es: sumar los dos dados, campana de Gauss, menos azar, tono verosímil
    en: add both dice, bell curve, less swingy, grounded tone
  cards#first-gear:
    es: un solo dado, solo el rojo, tirada plana, 1d10
    en: single die, red die only, flat roll, 1d10
  cards#black-comedy:
    es: humor negro, partida de risa, tono cómico, enredos
    en: dark humour, slapstick, funny game, comedy of errors
  cards#anguish:
    es: dobles, doble uno, doble diez, ojos de serpiente, desesperanza
    en: doubles, double ones, double tens, snake eyes, bleak tone
  cards#nightmare:
    es: tarjeta más dura, modo difícil, terror surrealista, máxima dificultad
    en: hardest card, hard mode, surreal horror, deadliest odds
  cards#tragedy:
    es: tono trágico, destino fatal, héroes condenados
    en: tragic tone, doomed heroes, fatalism
  "1.1":
    es: optimismo y caos, qué es el caos, qué es el optimismo, mundo hostil, aleatoriedad
    en: optimism and chaos, what chaos means, what optimism means, hostile world, randomness,
      swinginess
  "1.2":
    es: casillas vacías, comparar tonos, tarjeta según género, nueve casillas, huecos sin tarjeta
    en: empty squares, compare tones, card by genre, nine squares, missing cards
  "1.3":
    es: cómo se tira, qué dados tiro, tirar dados, mecánica básica, prueba de habilidad, chequeo,
      resolver una acción, qué dado cuenta, para qué sirve el azul, cuántos dados, dados de colores,
      lanzar los dados, sistema de resolución
    en: how to roll, which dice to roll, core mechanic, skill check, ability check, skill test,
      resolve an action, which die counts, blue die purpose, how many dice, dice colours, task
      resolution
  tone#bonus-and-tn:
    es: cuánto hay que sacar, qué necesito sacar, número a superar, qué sumo al dado, calcular el
      bono, llegar a seis, tirada mínima
    en: what I need to roll, number to beat, what to add, work out my bonus, minimum roll, pass
      mark, roll needed
  tone#results:
    es: grados de éxito, niveles de éxito, qué hace un crítico, saco un 10, saco un 1, 10 natural, 1
      natural, éxito parcial, sí pero, qué pasa si fallo, fracaso, acertar justo, saco pifia,
      saco crítico
    en: degrees of success, success levels, what a crit does, rolled a 10, rolled a 1, natural 10,
      natural 1, partial success, yes but, failed roll, outcomes, barely succeed
  "1.4":
    es: lista de tarjetas, tabla de tarjetas, siete tonos, comparar tarjetas, rangos de crítico,
      cuándo es pifia, cuándo es crítico
    en: list of cards, card table, seven tones, compare cards, crit ranges, when is it a fumble,
      when do I crit
  tone#optimistic-cards:
    es: tirar con ventaja, quedarse el mayor, dado más alto, mejor de dos, Épica o Pulp
    en: roll with advantage, keep highest, highest die, best of two, Epic or Pulp
  tone#neutral-cards:
    es: mitad y mitad, mundo indiferente, tono equilibrado, Realista o Primera marcha
    en: fifty-fifty, even odds, balanced tone, Realist or First Gear
  tone#oppressive-cards:
    es: tirar con desventaja, quedarse el menor, dado más bajo, peor de dos, tarjetas de terror,
      Angustia o Pesadilla, partida de miedo
    en: roll with disadvantage, keep lowest, lowest die, worst of two, horror cards, Anguish or
      Nightmare, scary game
  tone#tragedy:
    es: TN 14, subir la TN, octava tarjeta, Realista más dura
    en: TN 14, raise the TN, eighth card, harder Realist
  tone#hybrids:
    es: mezclar tarjetas, combinar tonos, tarjeta híbrida, tono intermedio
    en: mix two cards, combine tones, hybrid card, blend cards, in-between tone
  "1.5":
    es: cambiar de tarjeta, cambiar el tono, cambiar de género, siempre la misma tarjeta
    en: switch cards, change the tone, swap card, shift genre, keep one card
