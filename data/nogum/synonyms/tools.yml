sections:
  cases:
    es: personajes pregenerados, pregens, personajes de ejemplo, fichas de ejemplo, personajes ya
      hechos, listos para jugar, arquetipos
    en: pregens, pregenerated characters, sample characters, example sheets, ready-made characters,
      premade characters, archetypes
  cases#reading-a-sheet:
    es: entender la ficha, interpretar la ficha, partes de la ficha
    en: understand the sheet, sheet layout, parts of the sheet
  cases/brezo-and-ceniza:
    es: druida de ejemplo, ejemplo de compañero animal, personaje con mascota, explorador con lobo,
      ejemplo de lanzador de conjuros
    en: sample druid, animal companion example, character with a pet, ranger, beastmaster, sample
      spellcaster
  cases/case-a:
    es: especialista de ejemplo, pistolero, soldado, guerrero de ejemplo, personaje de combate
    en: sample specialist, gunslinger, soldier, sample fighter, combat build
  cases/case-b:
    es: generalista de ejemplo, personaje todoterreno, aprendiz de todo, personaje equilibrado
    en: sample generalist, all-rounder, jack of all trades, balanced build
  cases/ines-at-court:
    es: vampiro de ejemplo, vampira cortesana, vampiro intrigante, ficha de vampiro
    en: sample vampire, vampire courtier, scheming vampire, vampire sheet
  cases/ines-first-nights:
    es: vampiro de ejemplo, neonata, vampiro novato, recién convertida, ficha de vampiro
    en: sample vampire, neonate, fledgling, newly turned, vampire sheet
  cases/nobody:
    es: superhéroe de ejemplo, superheroína, impostora, espía, infiltrada, maestra del disfraz
    en: sample superhero, impostor, spy, infiltrator, master of disguise
  cases/rivet:
    es: ladrón de ejemplo, pícara, inventora, artífice, personaje con artilugios
    en: sample thief, rogue, inventor, artificer, gadgeteer
  cases/viper:
    es: hacker de ejemplo, netrunner, cíborg, personaje ciberpunk
    en: sample hacker, netrunner, cyborg, cyberpunk character
  cases/wukong:
    es: artista marcial, monje, luchador de anime, saiyan, personaje de nivel alto
    en: martial artist, monk, anime fighter, Saiyan, high-level character
  bazaar:
    es: lista de equipo, lista de objetos, tienda, lista de precios, catálogo de equipo, lista de
      poderes
    en: equipment list, item list, shop, store, price list, gear catalogue, list of powers
  bazaar-guide:
    es: guía del Bazar, usar el Bazar, guía de equipo
    en: Bazaar guide, using the Bazaar, equipment guide
  bazaar-guide#reading-an-entry:
    es: leer un objeto, estadísticas de un objeto, perfil de arma, leyenda del catálogo
    en: item stats, item stat block, weapon profile, catalogue legend
  bazaar-guide#where-the-prices-come-from:
    es: precio de las etiquetas, coste de cada rasgo, tarifas, precio de consumibles
    en: tag prices, cost of each trait, rates, price of consumables
  bazaar-guide#the-workshop:
    es: objeto que no aparece, tasar algo nuevo, inventar un arma, ejemplos de precios
    en: unlisted item, price something new, invent a weapon, pricing examples
  bazaar-guide#the-bazooka:
    es: lanzacohetes, lanzamisiles, arma antitanque, bazooka
    en: rocket launcher, missile launcher, anti-tank weapon
  bazaar-guide#the-mission-robot:
    es: robot prestado, mecha asignado, equipo de misión
    en: loaned robot, issued mech, mission gear
  bazaar-guide#the-categories:
    es: tipos de objeto, clases de equipo, clasificar un objeto
    en: item types, kinds of gear, classify an item
  roller:
    es: tirar dados online, dados virtuales, lanzador de dados, simulador de dados, app de dados, no
      tengo dados
    en: roll dice online, virtual dice, digital dice, dice simulator, dice app, no dice to hand
  combat:
    es: simulador de combate, calculadora de daño, gestor de combate, probar una pelea, probabilidad
      de herir
    en: combat simulator, damage calculator, combat tracker, test a fight, odds of damage
  builder:
    es: generador de personajes, editor de fichas, ficha online, ficha digital, ficha interactiva,
      guardar personaje, exportar ficha, importar ficha, compartir ficha
    en: character generator, character creator, sheet editor, online sheet, digital sheet, save
      character, export sheet, import sheet, share sheet
  workshop:
    es: creador de objetos, editor de armas, objeto personalizado, objeto casero, calculadora de
      precios, diseñar un arma
    en: item creator, weapon editor, custom item, homebrew item, price calculator, design a weapon
  card-designer:
    es: crear una tarjeta, tarjeta personalizada, tarjeta casera, editor de tarjetas, inventar un
      tono
    en: create a card, custom card, homebrew card, card editor, invent a tone
  tone-finder:
    es: test de tono, cuestionario de tono, recomendar tarjeta, selector de tarjeta, asistente de
      tono
    en: tone quiz, tone questionnaire, recommend a card, card picker, tone wizard
  blank-sheet:
    es: hoja de personaje, ficha para imprimir, ficha imprimible, ficha vacía, plantilla de ficha,
      ficha en papel
    en: character sheet, printable sheet, print a sheet, empty sheet, sheet template, paper sheet
  quick-reference:
    es: chuleta, resumen de reglas, hoja de ayuda, ayuda de juego, pantalla del máster, reglas en
      una página
    en: cheat sheet, crib sheet, rules summary, player aid, handout, GM screen, one-page rules
  pricing:
    es: fórmula de precios, tabla de costes, tarifas, desglose del precio
    en: pricing formula, cost table, rates, price breakdown
  full-tables:
    es: tablas de probabilidad, probabilidades exactas, porcentajes, probabilidad de éxito,
      estadísticas de tiradas
    en: probability tables, exact odds, percentages, chance of success, success rate, roll
      statistics
  full-tables#distributions:
    es: distribución de los dados, tirada media, desviación típica
    en: dice distribution, average roll, standard deviation
