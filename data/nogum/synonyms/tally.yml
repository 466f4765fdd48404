sections:
  "5.1":
    es: puntos o Llaves, cambiar puntos por Llaves, convertir Llaves en puntos, comprar Llaves con
      puntos, dos monedas, qué pago con qué, en qué gasto Llaves, Llaves por sesión
    en: points or Keys, swap points for Keys, convert Keys to points, buy Keys with points, two
      currencies, what pays for what, spending Keys, Keys per session
  "5.2":
    es: puntos iniciales, cuántos puntos tengo, empiezo con, Llaves iniciales, presupuesto de
      creación, compra por puntos, cuántas Llaves tengo, personaje recién creado
    en: starting points, how many points, starting Keys, creation budget, point buy, how many Keys,
      initial budget, begin with
  tally#the-points:
    es: 12 o 14, catorce puntos, puntos extra por magia, pocos puntos, un mago en el grupo
    en: 12 or 14, fourteen points, extra points for magic, too few points, one caster in party
  tally#the-separate-pot:
    es: empezar a nivel 2, nivel inicial, cinco Llaves o nivel, gastar el bote, cambiar el bote,
      bote por puntos
    en: start at level 2, starting level, five Keys or level, spend the pot, trade the pot, pot for
      points
  tally#starting-experience:
    es: empezar con más nivel, personajes veteranos, empezar a nivel 3, más puntos al empezar,
      campaña de alto nivel, personajes más débiles
    en: start at higher level, veteran characters, start at level 3, extra starting points,
      high-level campaign, weaker characters, seasoned heroes
  "5.3":
    es: cuánto cuesta un nivel, precio de la Rejilla, Llaves por nivel, comprar un nivel, convertir
      Llaves en nivel, subir un Ámbito entero, coste de subir
    en: cost of a level, Grid price, Keys per level, buy a level, trade Keys for Grid, raise a whole
      Sphere, cost to level
  "5.4":
    es: crear un poder, diseñar un poder, inventar un objeto, calcular el precio, poner precio,
      tasar, cuánto cuesta un poder, precio de un +1, tabla de costes, objeto mágico propio, fórmula
      de coste
    en: create a power, design a power, invent an item, calculate the cost, pricing, power cost,
      price of a +1, cost table, homebrew item, custom magic item, cost formula
  tally#two-tests:
    es: bono o permiso, permiso o nivel, puntos o Llaves, clasificar un efecto
    en: bonus or permit, permit or level, points or Keys, classify an effect
  tally#how-long-it-lasts:
    es: consumibles, pociones gratis, usos limitados, cargas, reponer, recargar, precio mínimo,
      poder gratis, temporal o permanente, qué es una escena
    en: consumables, free potions, limited uses, charges, restock, recharge, minimum cost, free
      power, temporary or permanent, scene length
  "5.5":
    es: descuento, abaratar un poder, rebaja por limitaciones, mitad de precio, doble de precio,
      redondeo, poder demasiado fuerte, equilibrar un poder, nerfear, una vez por escena
    en: discount, make a power cheaper, limitations, half price, double price, rounding, power too
      strong, balance a power, nerf, once per scene
  tally#one-word-three-prices:
    es: precio de la invisibilidad, hacerse invisible, ser indetectable, poder carísimo
    en: invisibility cost, turn invisible, undetectable, very expensive power
  "5.6":
    es: comprar equipo, comprar objetos, ir de compras, tienda, inventario, equipo inicial,
      conseguir un objeto, objetos raros, pertenencias, requisitos para comprar
    en: buy gear, buy items, shopping, shop, inventory, starting gear, acquire an item, rare items,
      belongings, purchase requirements
  tally#resources-and-access:
    es: dinero, riqueza, oro, monedas, créditos, sueldo, ser rico, ser pobre, no me llega, puedo
      permitírmelo, endeudarse, nivel de vida, pasta, demasiado caro
    en: money, wealth, gold, coins, cash, credits, credit rating, rich, poor, can I afford, go into
      debt, lifestyle, income, too expensive
  tally#weapons:
    es: precio de un arma, comprar un arma, cuánto cuesta una pistola, armas gratis, mejorar un
      arma, pagar por el daño, arma personalizada
    en: weapon cost, buy a weapon, price of a gun, free weapons, upgrade a weapon, pay for damage,
      custom weapon
  tally#suits-and-vehicles:
    es: comprar un coche, precio de un vehículo, precio de un mecha, comprar una nave, coste de
      servoarmadura, tener un tanque
    en: buy a car, vehicle cost, mech cost, buy a spaceship, power armour cost, own a tank
  tally#companions:
    es: mascota, compañero animal, familiar, montura, ayudante, seguidor, escudero, criado, perro,
      caballo, muere mi mascota, PNJ aliado, robot acompañante
    en: pet, animal companion, familiar, mount, sidekick, follower, hireling, henchman, dog, horse,
      my pet dies, NPC ally, robot buddy
  "5.7":
    es: vender, botín, saquear, lootear, tesoro, coger un arma enemiga, quedarse un objeto, pierdo
      un objeto, me roban, objeto roto, reembolso, recuperar los puntos, dar a un compañero,
      intercambiar objetos, nave del grupo, compartir equipo
    en: selling, loot, treasure, pick up enemy weapon, keep an item, lost item, stolen gear, broken
      item, refund, get points back, give to an ally, trade items, party ship, share gear
  "5.8":
    es: experiencia, PX, XP, puntos de experiencia, subir de nivel, mejorar el personaje, avance,
      evolución del personaje, gastar experiencia
    en: experience, XP, experience points, level up, improve my character, advancement, character
      growth, spend XP
  tally#rising-or-staying-behind:
    es: no quiero subir, rechazar la subida, seguir siendo humano, subir antes, ahorrar Llaves,
      grupo con niveles distintos, compensación
    en: refuse to level, decline a rise, stay human, level early, save up Keys, mixed-level party,
      compensation
  tally#how-fast:
    es: experiencia por sesión, cuántos PX dar, puntos por sesión, Llaves por sesión, ganar puntos,
      ganar Llaves, velocidad de avance, final de sesión, salto temporal
    en: XP per session, how much XP, points per session, Keys per session, earn points, earn Keys,
      advancement rate, end of session, time skip
  tally#who-grows:
    es: repartir experiencia, recompensas, premiar la interpretación, experiencia extra, experiencia
      individual, premios por mérito, nunca fallan, nada que comprar
    en: award XP, rewards, reward roleplay, bonus XP, individual XP, XP triggers, they never fail,
      nothing left to buy
  tally#advantages-and-flaws:
    es: dotes, talentos, méritos y defectos, virtudes, desventajas, rasgos, puntos por defectos,
      coger una lacra, lista de ventajas, debilidades
    en: feats, talents, merits and flaws, perks, edges and hindrances, traits, points for flaws,
      take a drawback, list of advantages, weaknesses
  "5.9":
    es: precio de transformarse, coste de hombre lobo, pistola frente a hacha
    en: shapeshifting cost, werewolf cost, pistol versus axe
