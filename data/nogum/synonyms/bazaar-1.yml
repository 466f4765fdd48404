sections:
  bazaar/settings/dungeon:
    es: equipo de fantasía, armas medievales, lista de hechizos
    en: fantasy gear, medieval weapons, spell list
  bazaar/settings/neon-city:
    es: ciberimplantes, ciberware, equipo ciberpunk, armas modernas
    en: cyberware, cybernetics, cyberpunk gear, modern guns
  bazaar/settings/antediluvian:
    es: equipo de investigador, equipo de Cthulhu
    en: investigator gear, Cthulhu equipment
  bazaar/settings/star-opera:
    es: equipo espacial, armas futuristas, poderes de la Fuerza
    en: sci-fi gear, futuristic weapons, Force powers
  bazaar/settings/post-apocalypse:
    es: equipo del yermo, armas de chatarra
    en: wasteland gear, junk weapons
  bazaar/settings/martial-arts:
    es: técnicas de ki, ataques de anime, jutsus
    en: ki techniques, anime attacks, jutsu
  bazaar/settings/gothic-horror:
    es: poderes vampíricos, equipo de cazavampiros
    en: vampire powers, vampire hunter gear
  bazaar/settings/capes:
    es: lista de superpoderes, equipo de superhéroe
    en: superpower list, superhero gear
  bazaar/settings/weird-west:
    es: salvaje oeste, western, vaqueros, Deadlands
    en: Wild West, western, cowboys, Deadlands
  bazaar/settings/animated:
    es: dibujos animados, Looney Tunes, ACME, Toon
    en: cartoons, Looney Tunes, ACME, Toon
  bazaar/settings/social-duel:
    es: armas sociales, ataques verbales
    en: social weapons, verbal attacks
  bazaar/settings/generic:
    es: equipo genérico, plantillas de objetos
    en: generic gear, item templates
  bazaar/categories/weapon:
    es: lista de armas, tabla de armas, armería
    en: weapon list, weapon table, armoury
  bazaar/categories/defence:
    es: lista de armaduras, tabla de armaduras, protecciones
    en: armour list, armour table, protective gear
  bazaar/categories/vehicle:
    es: lista de vehículos, medios de transporte
    en: vehicle list, transport
  bazaar/categories/artefact:
    es: objetos mágicos, reliquias, artilugios
    en: magic items, relics, gadgets
  bazaar/categories/tool:
    es: herramientas, equipo de aventurero, equipo básico
    en: adventuring gear, mundane items, basic kit
  bazaar/comic-immortality: {es: "dibujo que no muere", en: "unkillable toon"}
  bazaar/delayed-fall:
    es: no mirar abajo, correr en el aire
    en: do not look down, run off a cliff
  bazaar/fairground-mallet: {es: "martillo de feria", en: "carnival hammer"}
  bazaar/giant-wooden-mallet: {es: "martillo de dibujos", en: "cartoon hammer"}
  bazaar/hammerspace-pockets:
    es: bolsillos sin fondo, bolsa de contención, bolsillo mágico
    en: bottomless pockets, bag of holding
  bazaar/help-sign: {es: "pancarta, romper la cuarta pared", en: "placard, break the fourth wall"}
  bazaar/long-fuse-dynamite: {es: "TNT de dibujos", en: "cartoon TNT"}
  bazaar/pie-in-the-face: {es: "tartazo, pastel de nata", en: "custard pie"}
  bazaar/rocket-on-your-back: {es: "cohete ACME", en: "ACME rocket"}
  bazaar/rubber-body: {es: "elasticidad, cuerpo elástico", en: "elasticity, stretchy"}
  bazaar/step-out-of-frame: {es: "goma de borrar", en: "eraser"}
  bazaar/thin-disguise: {es: "bigote postizo", en: "fake moustache"}
  bazaar/38-revolver: {es: "revólver de policía", en: "snubnose, police special"}
  bazaar/amphetamines: {es: "estimulantes, anfetas", en: "stimulants, pep pills, uppers"}
  bazaar/arcane-sigil:
    es: signo de los Antiguos, círculo de protección, pentagrama
    en: Elder Sign, warding circle, pentagram
  bazaar/booze: {es: "whisky, licor, petaca, cerveza", en: "whisky, liquor, hip flask, beer"}
  bazaar/camera: {es: "flash, cámara de fotos", en: "flashbulb, photograph"}
  bazaar/car: {es: "automóvil, atropellar", en: "automobile, run over"}
  bazaar/crowbar: {es: "pata de cabra, palanqueta", en: "jemmy, pry bar"}
  bazaar/cursed-book:
    es: Necronomicón, grimorio, tomo prohibido
    en: Necronomicon, grimoire, forbidden tome, spellbook
  bazaar/first-aid-kit:
    es: kit médico, vendas, kit de primeros auxilios
    en: medkit, bandages, medical kit
  bazaar/grandmas-amulet: {es: "talismán de la suerte", en: "lucky charm, heirloom"}
  bazaar/lighter: {es: "encendedor, Zippo", en: "Zippo"}
  bazaar/ouija-board:
    es: güija, espiritismo, hablar con los muertos
    en: spirit board, seance, speak with dead
  bazaar/ritual-dagger: {es: "cuchillo de sacrificio, athame", en: "sacrificial knife, athame"}
  bazaar/rock: {es: "pedrada, adoquín", en: "stone, cobble"}
  bazaar/rope: {es: "soga", en: "climbing line"}
  bazaar/shortwave-radio: {es: "walkie-talkie, emisora", en: "walkie-talkie, transceiver"}
  bazaar/signal-flare: {es: "pistola de bengalas", en: "flare gun"}
  bazaar/supply-backpack:
    es: macuto, provisiones, equipo de acampada
    en: rucksack, provisions, camping gear
  bazaar/tape-recorder: {es: "magnetófono, psicofonías", en: "dictaphone, EVP"}
  bazaar/torch: {es: "farol, foco", en: "flashlight, lantern"}
  bazaar/alien-symbiote:
    es: traje viviente, parásito extraterrestre
    en: living suit, parasite
  bazaar/armoured-car: {es: "batmóvil", en: "Batmobile"}
  bazaar/blow-eating-metal:
    es: escudo de vibranio, escudo indestructible
    en: vibranium shield, indestructible shield
  bazaar/chest-reactor: {es: "reactor Arc, fuente de energía", en: "arc reactor, power source"}
  bazaar/confession-rope: {es: "lazo de la verdad", en: "lasso of truth"}
  bazaar/crystal-of-the-stone-from-his-own-world: {es: "kriptonita, kryptonita", en: "kryptonite"}
  bazaar/detective-visor:
    es: modo detective, gafas de rayos X
    en: detective mode, X-ray goggles
  bazaar/gadget-belt: {es: "batcinturón, cinturón multiusos", en: "utility belt"}
  bazaar/gliding-cape: {es: "planeador, traje de alas", en: "glider, wingsuit"}
  bazaar/grappling-gun: {es: "lanzagarfios, garfio", en: "grapple hook, grapnel, hookshot"}
  bazaar/intangibility: {es: "atravesar paredes, incorpóreo", en: "walk through walls, incorporeal"}
  bazaar/invulnerable-skin:
    es: invulnerabilidad, a prueba de balas
    en: invulnerability, bulletproof
  bazaar/laser: {es: "rayos por los ojos, rayo óptico", en: "eye beams, optic blast"}
  bazaar/levitating-mantle:
    es: capa de levitación, capa voladora
    en: cloak of levitation, flying cape
  bazaar/mystic-helmet:
    es: yelmo antitelepatía, escudo mental
    en: anti-telepathy helm, mind shield
  bazaar/ninja-smoke-bombs:
    es: granada de humo, cortina de humo
    en: smoke grenade, smokescreen
  bazaar/perfect-soldier-serum: {es: "supersoldado", en: "super-soldier"}
  bazaar/powered-combat-armour:
    es: traje de hierro, servoarmadura voladora
    en: iron suit, flying power suit
  bazaar/primordial-gem:
    es: gema del infinito, piedra del infinito
    en: Infinity Stone, Infinity Gauntlet
  bazaar/rapid-regeneration:
    es: factor de curación, curación acelerada
    en: healing factor, fast healing
  bazaar/sharpened-boomerang: {es: "batarang, estrella ninja", en: "batarang, throwing star"}
  bazaar/sonic-scream: {es: "chillido, alarido", en: "banshee wail, shriek"}
  bazaar/stellar-power-cube: {es: "Teseracto, cubo cósmico", en: "Tesseract, Cosmic Cube"}
  bazaar/super-strength: {es: "fuerza sobrehumana", en: "superhuman strength"}
  bazaar/telekinesis:
    es: psicoquinesis, mover objetos con la mente
    en: psychokinesis, mage hand
  bazaar/telepathy: {es: "leer la mente, sonda mental", en: "mind reading, mind probe"}
  bazaar/weather-control:
    es: invocar tormentas, controlar el tiempo atmosférico
    en: call lightning, summon a storm
  bazaar/will-ring: {es: "anillo de poder, anillo verde", en: "power ring, lantern ring"}
  bazaar/worthy-hammer: {es: "Mjolnir, martillo del trueno", en: "Mjolnir, thunder hammer"}
  bazaar/anti-detection-amulet:
    es: indetectabilidad, contra escudriñamiento
    en: nondetection, anti-scrying
  bazaar/boots-of-levitation:
    es: caída de pluma, botas flotantes
    en: feather fall, hover boots
  bazaar/cavalry-lance: {es: "lanza de justa", en: "jousting lance"}
  bazaar/chainmail: {es: "loriga, armadura de anillas", en: "hauberk, ring mail"}
  bazaar/cloak-of-displacement: {es: "manto borroso", en: "displacer cloak, blur"}
  bazaar/dragons-breath: {es: "escupir fuego", en: "breathe fire, breath weapon"}
  bazaar/duellists-rapier: {es: "florete, espada ropera", en: "foil, fencing sword, epee"}
  bazaar/full-plate:
    es: armadura pesada, armadura de caballero, coraza
    en: heavy armour, knight armour, platemail
  bazaar/heavy-crossbow: {es: "arbalesta", en: "arbalest"}
  bazaar/impossible-blade: {es: "espada vorpal, matadioses", en: "vorpal sword, god killer"}
  bazaar/light-gem: {es: "piedra luminosa, luz del día", en: "glowstone, daylight spell"}
  bazaar/magic-missile: {es: "misil mágico, dardo arcano", en: "arcane dart, homing bolt"}
  bazaar/ring-of-invisibility: {es: "Anillo Único", en: "One Ring"}
  bazaar/scimitar: {es: "alfanje, sable curvo", en: "cutlass, sabre, curved sword"}
  bazaar/scroll-of-flight: {es: "hechizo de volar", en: "fly spell"}
  bazaar/short-sword: {es: "gladius", en: "gladius"}
  bazaar/sling: {es: "tirachinas", en: "slingshot"}
  bazaar/stoneskin-potion: {es: "piel pétrea, pócima de defensa", en: "defence potion"}
  bazaar/thiefs-dagger: {es: "puñalada trapera, ataque furtivo", en: "backstab, sneak attack"}
  bazaar/throwing-axes: {es: "tomahawk, hachuela", en: "tomahawk, hatchet"}
  bazaar/tower-shield: {es: "pavés, escudo grande", en: "pavise, large shield"}
  bazaar/two-handed-greatsword: {es: "espadón, montante, claymore", en: "claymore, zweihander"}
  bazaar/vampiric-touch: {es: "robar vida, drenar vida", en: "life steal, life drain"}
  bazaar/absolute-veil:
    es: invisibilidad total, indetectable
    en: perfect invisibility, undetectable
  bazaar/area-weapon: {es: "ataque en área, onda expansiva", en: "AoE, splash damage"}
  bazaar/armour-opener:
    es: arma perforante, ignorar armadura
    en: armour-piercing, ignore armour
  bazaar/armoured-vehicle: {es: "tanqueta, furgón blindado", en: "APC, personnel carrier"}
  bazaar/bomb-of-a-thousand-suns:
    es: bomba atómica, bomba nuclear, ojiva
    en: nuke, atomic bomb, nuclear warhead
  bazaar/borrowed-lung:
    es: respirar bajo el agua, branquias, agallas
    en: water breathing, breathe underwater, gills
  bazaar/building-strength:
    es: fuerza colosal, fuerza de titán
    en: colossal strength, titan strength
  bazaar/cloak-of-invisibility: {es: "manto invisible", en: "vanishing cape"}
  bazaar/combat-armour:
    es: armadura táctica, traje antidisturbios
    en: tactical armour, riot gear
  bazaar/combat-vehicle:
    es: tanque, carro de combate, todoterreno artillado
    en: tank, gun truck
  bazaar/common-tongue:
    es: don de lenguas, entender idiomas
    en: comprehend languages, gift of tongues
  bazaar/crowd-command: {es: "controlar masas", en: "mass command, control a mob"}
  bazaar/crowd-ear: {es: "telepatía en masa", en: "mass telepathy"}
  bazaar/discharge:
    es: rayo de energía, ataque mágico básico
    en: energy blast, eldritch blast
  bazaar/elemental-skin:
    es: inmunidad al fuego, resistencia al frío
    en: fire immunity, cold resistance, fireproof
  bazaar/exoskeleton: {es: "exotraje, mecha", en: "exosuit, mech suit"}
  bazaar/firearm: {es: "pistola genérica, fusil", en: "gun, generic pistol"}
  bazaar/force-field:
    es: barrera de energía, burbuja protectora
    en: energy barrier, shield bubble
  bazaar/freighter:
    es: carguero, nave espacial, Halcón Milenario
    en: cargo ship, spaceship, starship, Millennium Falcon
  bazaar/generic-full-plate:
    es: armadura pesada, armadura completa
    en: heavy armour, suit of armour
  bazaar/half-a-second:
    es: sentido arácnido, precognición, premonición
    en: spider-sense, precognition, premonition
  bazaar/hardened-skin: {es: "armadura natural, pellejo duro", en: "natural armour, tough hide"}
  bazaar/healing-hand:
    es: imposición de manos, curar heridas, toque sanador
    en: lay on hands, cure wounds, healing touch
  bazaar/heavy-projectile: {es: "jabalina, lanza arrojadiza", en: "javelin, thrown spear"}
  bazaar/helm: {es: "casco", en: "helmet, headgear"}
  bazaar/inevitable-weapon: {es: "arma inesquivable", en: "undodgeable weapon"}
  bazaar/liars-eye: {es: "detector de mentiras", en: "lie detector"}
  bazaar/light-aircraft: {es: "avioneta, avión, helicóptero", en: "plane, aeroplane, helicopter"}
  bazaar/light-mail: {es: "armadura ligera, camisote", en: "light armour, chain shirt"}
  bazaar/light-projectile: {es: "cerbatana, dardos", en: "blowgun, darts"}
  bazaar/list: {es: "lista negra, cancelación", en: "blacklist, name and shame"}
  bazaar/long-blade: {es: "espada genérica, machete", en: "generic sword, machete"}
  bazaar/machine-voice: {es: "tecnopatía, controlar máquinas", en: "technopathy, control machines"}
  bazaar/master-forged-weapon:
    es: arma de gran calidad, arma magistral
    en: masterwork, fine weapon
  bazaar/mind-ear:
    es: leer la mente, detectar pensamientos
    en: read thoughts, detect thoughts
  bazaar/moon-that-was-not-a-moon:
    es: Estrella de la Muerte, estación de combate, superarma
    en: Death Star, battle station, superweapon
  bazaar/mount: {es: "caballo, mula, camello", en: "horse, pony, camel"}
  bazaar/piercing-eye:
    es: visión de rayos X, ver a través de paredes
    en: X-ray vision, see through walls
  bazaar/portable-cover:
    es: barricada, parapeto, escudo balístico
    en: barricade, ballistic shield, mantlet
  bazaar/protective-charm: {es: "talismán, símbolo sagrado", en: "talisman, holy symbol"}
  bazaar/reinforced-clothing:
    es: armadura de cuero, armadura acolchada, gambesón
    en: leather armour, padded armour, gambeson
  bazaar/rescue-vehicle: {es: "ambulancia", en: "ambulance, medevac"}
  bazaar/returning-flesh:
    es: regeneración lenta, autocuración
    en: slow regeneration, self-healing
  bazaar/room-strength:
    es: fuerza sobrehumana, fuerza de gigante
    en: superhuman strength, giant strength
  bazaar/shield: {es: "rodela, broquel", en: "buckler"}
  bazaar/short-blade: {es: "navaja, puñal", en: "knife, switchblade"}
  bazaar/short-step:
    es: teletransporte corto, paso brumoso, parpadeo
    en: short teleport, misty step, blink
  bazaar/siege-weapon:
    es: catapulta, fundíbulo, artillería, ariete
    en: catapult, trebuchet, artillery, ballista
  bazaar/silent-weapon: {es: "silenciador, arma de asesino", en: "silencer, suppressor, garrotte"}
  bazaar/spear-that-falls-from-the-sky:
    es: ataque orbital, bombardeo cinético
    en: orbital strike, kinetic bombardment, rods from God
  bazaar/stolen-instant: {es: "acción extra, acción súbita", en: "extra action, action surge"}
  bazaar/street-vehicle: {es: "coche normal, furgoneta", en: "ordinary car, van"}
  bazaar/stunning-weapon:
    es: arma no letal, dardo tranquilizante
    en: non-lethal weapon, tranquilliser dart
  bazaar/two-handed-weapon: {es: "gran hacha, alabarda", en: "greataxe, halberd, maul"}
  bazaar/vessel: {es: "barco, navío, galeón, buque", en: "ship, boat, galleon"}
  bazaar/war-mount: {es: "caballo de guerra, corcel", en: "warhorse, destrier, steed"}
  bazaar/what-you-really-saw:
    es: visión enloquecedora, horror innombrable
    en: maddening vision, eldritch revelation
  bazaar/acid-blood: {es: "sangre corrosiva, xenomorfo", en: "corrosive blood, xenomorph"}
