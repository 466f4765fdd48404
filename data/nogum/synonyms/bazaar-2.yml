sections:
  bazaar/ancestral-sword:
    es: espada legendaria, espada de familia
    en: legendary sword, heirloom blade
  bazaar/armoured-coffin: {es: "féretro, sarcófago", en: "casket, sarcophagus"}
  bazaar/bear-trap: {es: "cepo", en: "mantrap, leghold"}
  bazaar/black-motorcycle: {es: "moto", en: "motorbike"}
  bazaar/burner-phone: {es: "móvil de prepago", en: "prepaid mobile, cellphone"}
  bazaar/celerity: {es: "supervelocidad, acelerar", en: "super speed, haste"}
  bazaar/chain-whip: {es: "matavampiros, mangual", en: "vampire killer, flail"}
  bazaar/claws-of-the-beast: {es: "zarpas, Protean", en: "talons, Protean"}
  bazaar/gaze: {es: "control mental, hipnosis", en: "mind control, mesmerise, hypnosis"}
  bazaar/ghouls: {es: "siervos, lacayos", en: "thralls, retainers"}
  bazaar/hacked-security-camera: {es: "videovigilancia", en: "CCTV, surveillance feed"}
  bazaar/kevlar-designer-clothes: {es: "traje antibalas", en: "bulletproof suit"}
  bazaar/majestic-presence: {es: "majestad, aura de miedo", en: "majesty, awe, fear aura"}
  bazaar/marble-skin: {es: "fortaleza vampírica", en: "vampiric toughness"}
  bazaar/medical-blood-bag: {es: "transfusión", en: "transfusion, blood pack"}
  bazaar/mist-form: {es: "forma gaseosa, convertirse en bruma", en: "gaseous form, turn into fog"}
  bazaar/phosphorus-grenade: {es: "bomba incendiaria", en: "incendiary bomb"}
  bazaar/predators-leap: {es: "supersalto", en: "super jump, pounce"}
  bazaar/safe-haven: {es: "guarida, piso franco", en: "lair, safe house, hideout"}
  bazaar/silver-bullets: {es: "munición contra licántropos", en: "werewolf ammo"}
  bazaar/solar-amulet: {es: "luz ultravioleta, talismán del sol", en: "UV light, sunlight talisman"}
  bazaar/touch-of-decay: {es: "putrefacción, corroer", en: "rot, corrode"}
  bazaar/vitae-elixir: {es: "vínculo de sangre, sangre de antiguo", en: "blood bond, vampire blood"}
  bazaar/war-hammer: {es: "maza, mazo", en: "mace, maul"}
  bazaar/air-walk: {es: "doble salto", en: "double jump, skywalk"}
  bazaar/armour-of-the-warrior-from-another-planet: {es: "armadura saiyan", en: "Saiyan armour"}
  bazaar/blade-nobody-can-lift:
    es: Espada Z, espada de entrenamiento
    en: Z Sword, training sword
  bazaar/cloud-of-the-pure-of-heart:
    es: nube Kinton, nube voladora
    en: Flying Nimbus, Kinto-un
  bazaar/destroyer-disc: {es: "kienzan, disco cortante", en: "Destructo Disc, kienzan"}
  bazaar/drunken-fist: {es: "boxeo borracho", en: "drunken boxing, drunken master"}
  bazaar/eight-points: {es: "ocho puertas, kaioken", en: "eight gates, kaioken"}
  bazaar/energy-bomb: {es: "genkidama, bola Genki", en: "Spirit Bomb, genkidama"}
  bazaar/energy-shield: {es: "barrera de ki", en: "ki barrier"}
  bazaar/fist-of-a-hundred-fists:
    es: Puño de la Estrella del Norte, puntos de presión
    en: Fist of the North Star, pressure points, dim mak
  bazaar/forbidden-technique-scroll: {es: "jutsu prohibido", en: "forbidden jutsu"}
  bazaar/fusion-earrings: {es: "pothala, potara", en: "Potara"}
  bazaar/hurricane-kick: {es: "patada giratoria, tatsumaki", en: "spinning kick, tatsumaki"}
  bazaar/instant-teleport: {es: "transmisión instantánea, shunkanido", en: "Instant Transmission"}
  bazaar/mountain-hermits-bean: {es: "senzu, judía mágica, alubia mágica", en: "senzu, magic bean"}
  bazaar/relic-radar: {es: "radar del dragón", en: "Dragon Radar"}
  bazaar/sacred-staff: {es: "bastón mágico, bastón extensible", en: "Power Pole, extending staff"}
  bazaar/sense-ki:
    es: detectar energía, sentir presencias
    en: detect energy, sense power level
  bazaar/shadow-clone: {es: "kage bunshin, doble ilusorio", en: "kage bunshin, mirror image, decoy"}
  bazaar/shadow-step: {es: "shunpo", en: "flash step, shunpo"}
  bazaar/solar-flare: {es: "taiyoken", en: "taiyoken"}
  bazaar/transformation: {es: "supersaiyan, superguerrero", en: "Super Saiyan"}
  bazaar/two-handed-energy-wave: {es: "kamehameha, onda vital, hadoken", en: "kamehameha, hadouken"}
  bazaar/wind-cutter: {es: "tajo de aire", en: "air slash, sword beam"}
  bazaar/adrenaline-injector: {es: "estimulante, chute, jeringuilla", en: "stimpak, stim, syringe"}
  bazaar/arm-blades: {es: "cuchillas retráctiles", en: "mantis blades, retractable claws"}
  bazaar/assault-rifle: {es: "fusil automático, AK-47, M16", en: "automatic rifle, AK-47, M16"}
  bazaar/black-ice:
    es: ICE, contramedidas de intrusión
    en: intrusion countermeasures, killer program
  bazaar/combat-drone: {es: "robot de apoyo", en: "gun bot, UAV"}
  bazaar/cybereyes:
    es: ojos biónicos, visión nocturna, ciberópticos
    en: bionic eyes, night vision, cyberoptics
  bazaar/emp-grenade: {es: "pulso electromagnético, PEM", en: "electromagnetic pulse"}
  bazaar/gorilla-arm: {es: "ciberbrazo, brazo biónico", en: "cyberarm, bionic arm"}
  bazaar/hacking-interface:
    es: ciberterminal, cyberdeck, consola de hacker
    en: cyberdeck, neural link, datajack
  bazaar/heavy-pistol: {es: "Desert Eagle, gran calibre", en: "Desert Eagle, large-calibre handgun"}
  bazaar/kevlar-vest: {es: "chaleco antibalas", en: "bulletproof vest, flak jacket, body armour"}
  bazaar/light-pistol: {es: "Glock, semiautomática", en: "Glock, handgun, sidearm"}
  bazaar/military-exoskeleton: {es: "exotraje de combate", en: "combat exosuit, hardsuit"}
  bazaar/monowire-katana: {es: "espada monomolecular", en: "monomolecular sword, monoblade"}
  bazaar/nanowire: {es: "monocable, monofilamento", en: "monowhip, monofilament"}
  bazaar/pain-inhibitor: {es: "editor de dolor, analgésico", en: "pain editor, painkiller"}
  bazaar/railgun:
    es: cañón Gauss, cañón electromagnético
    en: Gauss cannon, coilgun, mass driver
  bazaar/reinforced-legs: {es: "ciberpiernas, piernas biónicas", en: "cyberlegs, bionic legs"}
  bazaar/rocket-hammer: {es: "supermazo, almádena a reacción", en: "super sledge"}
  bazaar/shotgun: {es: "escopeta de corredera", en: "pump-action"}
  bazaar/sirocco: {es: "potenciador de reflejos", en: "reflex booster"}
  bazaar/slow-time-implant:
    es: Sandevistan, tiempo bala
    en: Sandevistan, bullet time, wired reflexes
  bazaar/smart-pistol:
    es: balas teledirigidas, autoapuntado
    en: homing bullets, auto-aim, smartgun
  bazaar/sniper-rifle: {es: "fusil de precisión, Barrett", en: "Barrett, fifty cal"}
  bazaar/subdermal-armour: {es: "armadura subcutánea", en: "dermal plating, skinweave"}
  bazaar/submachine-gun: {es: "metralleta, Uzi", en: "Uzi, Tommy gun, machine pistol"}
  bazaar/taser: {es: "pistola eléctrica, porra eléctrica", en: "stun gun, cattle prod"}
  bazaar/thermo-optical-camouflage:
    es: camuflaje activo, traje camaleón
    en: active camo, chameleon suit
  bazaar/adrenal-glands: {es: "furia, frenesí de combate", en: "berserk, battle rage"}
  bazaar/ancient-power-armour:
    es: servoarmadura de Fallout, T-51
    en: Fallout power armour, T-51
  bazaar/camouflage-emitter: {es: "Stealth Boy", en: "Stealth Boy"}
  bazaar/canned-dog-meat: {es: "comida enlatada, conservas", en: "tinned food, dog food"}
  bazaar/combat-inhaler: {es: "Jet, droga adictiva", en: "Jet, addictive drug"}
  bazaar/extra-arm: {es: "tercer brazo", en: "third arm"}
  bazaar/fat-boy: {es: "Fat Man, minibomba nuclear", en: "Fat Man, mini nuke"}
  bazaar/gas-mask: {es: "careta antigás", en: "filter mask"}
  bazaar/geiger-counter:
    es: detector de radiación, dosímetro
    en: radiation detector, dosimeter
  bazaar/glowing-eyes: {es: "visión en la oscuridad, infravisión", en: "darkvision, night vision"}
  bazaar/handheld-circular-saw: {es: "radial, amoladora", en: "buzzsaw, angle grinder"}
  bazaar/iodine-tablets: {es: "RadAway, antirradiación", en: "RadAway, anti-radiation pills"}
  bazaar/lead-pipe: {es: "tubería, garrote", en: "club, cudgel"}
  bazaar/molotov-cocktail: {es: "botella incendiaria", en: "petrol bomb, firebomb"}
  bazaar/mutant-pet: {es: "perro mutante", en: "mutant dog"}
  bazaar/nail-bat: {es: "garrote con pinchos", en: "spiked club"}
  bazaar/pneumatic-hammer: {es: "taladro percutor", en: "jackhammer"}
  bazaar/purified-water: {es: "agua potable, cantimplora", en: "clean water, canteen"}
  bazaar/road-sign-armour: {es: "armadura de chatarra", en: "scrap armour"}
  bazaar/tyre-armour: {es: "armadura de ruedas", en: "rubber armour"}
  bazaar/v8-interceptor: {es: "coche de Mad Max", en: "Mad Max car, muscle car"}
  bazaar/war-rig:
    es: camión cisterna, tráiler blindado
    en: armoured lorry, tanker, battle truck
  bazaar/wrist-computer: {es: "Pip-Boy", en: "Pip-Boy"}
  bazaar/aggressive-seduction: {es: "mujer fatal", en: "femme fatale"}
  bazaar/blackmail: {es: "extorsión, fotos comprometedoras", en: "extortion, kompromat"}
  bazaar/calculated-silence: {es: "callarse, pausa incómoda", en: "silent treatment, awkward pause"}
  bazaar/calculated-snub: {es: "ningunear, hacer el vacío", en: "cold shoulder, blank someone"}
  bazaar/command: {es: "voz autoritaria, la Voz", en: "commanding voice, the Voice"}
  bazaar/debt-recalled: {es: "echar en cara, cobrarse un favor", en: "guilt trip, you owe me"}
  bazaar/excommunication: {es: "exilio, ostracismo, anatema", en: "banishment, ostracism, anathema"}
  bazaar/gas-light: {es: "manipulación psicológica", en: "psychological manipulation"}
  bazaar/innocent-question:
    es: pregunta trampa, pregunta capciosa
    en: loaded question, trick question
  bazaar/leak: {es: "airear un secreto, chivatazo", en: "expose a secret, whistleblowing"}
  bazaar/poisoned-compliment:
    es: falso halago, cumplido con segundas
    en: backhanded compliment
  bazaar/public-insult: {es: "humillar, burla, afrenta", en: "humiliate, taunt, vicious mockery"}
  bazaar/subtle-rumour: {es: "cotilleo, calumnia, bulo", en: "gossip, slander, smear"}
  bazaar/assault-trooper-armour:
    es: stormtrooper, armadura imperial
    en: stormtrooper, imperial armour
  bazaar/battle-meditation: {es: "potenciar aliados", en: "party buff"}
  bazaar/blaster-pistol: {es: "pistola láser, pistola de rayos", en: "laser gun, ray gun, phaser"}
  bazaar/cloaking-generator:
    es: dispositivo de ocultación, campo de sigilo
    en: cloaking device, stealth field
  bazaar/energy-sword:
    es: sable láser, espada láser, sable de luz
    en: lightsaber, lightsabre, laser sword
  bazaar/flow-ghost: {es: "fantasma de la Fuerza", en: "Force ghost"}
  bazaar/flow-leap: {es: "salto de la Fuerza, salto jedi", en: "Force jump, Jedi leap"}
  bazaar/flow-lightning:
    es: rayos de la Fuerza, rayos sith
    en: Force lightning, Sith lightning
  bazaar/flow-push: {es: "empujón de la Fuerza", en: "Force push"}
  bazaar/hairy-giants-crossbow: {es: "ballesta wookiee", en: "bowcaster, Wookiee crossbow"}
  bazaar/helmet-with-tactical-visor: {es: "casco mandaloriano, HUD", en: "Mandalorian helmet, HUD"}
  bazaar/ion-cannon: {es: "arma antidroides", en: "anti-droid gun"}
  bazaar/jetpack: {es: "mochila propulsora", en: "rocket pack"}
  bazaar/magnetic-boots: {es: "botas de gravedad cero", en: "mag boots, zero-g boots"}
  bazaar/mind-trick: {es: "truco jedi, sugestión", en: "Jedi trick, suggestion"}
  bazaar/order-cloak: {es: "túnica jedi, túnica sith", en: "Jedi robes, Sith robes"}
  bazaar/personal-deflector-shield:
    es: escudo de Dune, barrera cinética
    en: Dune shield, kinetic barrier
  bazaar/psionic-charge: {es: "carga biótica", en: "biotic charge"}
  bazaar/shock-gauntlet: {es: "guante eléctrico, puño aturdidor", en: "stun glove, electric fist"}
  bazaar/singularity: {es: "agujero negro, pozo de gravedad", en: "black hole, gravity well"}
  bazaar/sword-throw: {es: "arrojar el sable láser", en: "lightsaber throw"}
  bazaar/thermal-grenade: {es: "detonador termal", en: "thermal detonator"}
  bazaar/throat-grip:
    es: estrangulamiento de la Fuerza, asfixiar a distancia
    en: Force choke, strangle
  bazaar/translation-implant:
    es: traductor universal, pez de Babel
    en: universal translator, Babel fish
  bazaar/vacuum-suit:
    es: traje espacial, escafandra, traje de astronauta
    en: spacesuit, EVA suit
  bazaar/vibro-lance: {es: "electrovara, vibroarma", en: "electrostaff, vibroblade"}
  bazaar/analysis-monocle: {es: "gafas para ver fantasmas", en: "ghost goggles, spirit lens"}
  bazaar/blessed-bullet: {es: "munición sagrada", en: "holy ammo"}
  bazaar/cursed-deck-of-cards: {es: "naipes arrojadizos", en: "throwing cards"}
  bazaar/dead-mans-hand:
    es: volver de la tumba, ases y ochos
    en: Harrowed, revenant, aces and eights
  bazaar/double-barrelled-shotgun: {es: "recortada", en: "sawn-off, coach gun, boomstick"}
  bazaar/dynamite: {es: "TNT, barreno, explosivos", en: "TNT, explosives"}
  bazaar/ghost-ore: {es: "roca fantasma", en: "ghost rock"}
  bazaar/hand-cannon: {es: "trabuco, pistolón", en: "blunderbuss, flintlock"}
  bazaar/hypnotic-pocket-watch: {es: "péndulo de hipnotizador", en: "mesmerist pendulum"}
  bazaar/mechanical-spy-spider:
    es: dron espía, autómata explorador
    en: spy drone, clockwork scout
  bazaar/peacemaker-revolver: {es: "Colt, seis tiros", en: "Colt, six-shooter, sixgun"}
  bazaar/shamans-amulet: {es: "atrapasueños, fetiche", en: "dreamcatcher, medicine bag"}
  bazaar/snake-oil-elixir: {es: "curalotodo, remedio milagroso", en: "cure-all, quack remedy"}
  bazaar/spring-boots: {es: "botas de muelles, botas saltarinas", en: "jumping boots"}
  bazaar/steam-gatling: {es: "ametralladora, minigun", en: "machine gun, minigun"}
  bazaar/steam-powered-mechanical-arm: {es: "prótesis steampunk", en: "steampunk prosthetic"}
  bazaar/tesla-rifle: {es: "fusil eléctrico, lanzarrayos", en: "lightning gun, arc rifle"}
  bazaar/tonic-injector: {es: "poción de curación, jeringa", en: "healing potion, health shot"}
  bazaar/voltaic-vest: {es: "armadura electrificada", en: "shock armour, electrified jacket"}
  bazaar/winchester-rifle:
    es: carabina, rifle de repetición
    en: carbine, repeater, lever-action
