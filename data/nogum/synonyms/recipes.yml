sections:
  recipes:
    es: ambientaciones, géneros, mundos de juego, adaptar otro juego, emular un juego, ajustes
      predefinidos
    en: campaign settings, genres, game worlds, adapt another game, emulate a game, presets
  recipes#using-a-recipe:
    es: aplicar una receta, modificar una receta, adaptar una receta
    en: apply a recipe, tweak a recipe, adapt a recipe
  recipes#menu:
    es: lista de recetas, comparar ambientaciones, techos por género
    en: list of recipes, compare settings, ceilings by genre
  recipes#rosetta:
    es: vengo de otro sistema, convertir de otro juego, Fate, PbtA, Powered by the Apocalypse,
      GURPS, Savage Worlds, RuneQuest, Rolemaster
    en: coming from another system, convert from another game, Fate, PbtA, Powered by the
      Apocalypse, GURPS, Savage Worlds, RuneQuest, Rolemaster
  recipes/dungeon-homicide:
    es: D&D, DnD, Dungeons and Dragons, Dragones y Mazmorras, Pathfinder, fantasía medieval,
      fantasía heroica, alta fantasía, espada y brujería, mazmorreo, dungeon crawl
    en: D&D, DnD, Dungeons and Dragons, Pathfinder, medieval fantasy, heroic fantasy, high fantasy,
      sword and sorcery, dungeon crawl, murderhobo
  recipes/mud-rats-and-heresy:
    es: Warhammer Fantasy, Mörk Borg, Aquelarre, Zweihänder, Darkest Dungeon, fantasía oscura,
      grimdark, baja fantasía, peste negra
    en: Warhammer Fantasy, WFRP, Mörk Borg, Zweihänder, Darkest Dungeon, dark fantasy, grimdark, low
      fantasy, Black Death
  recipes/melancholy-stroll:
    es: El Señor de los Anillos, ESDLA, El Hobbit, Tierra Media, El Anillo Único, fantasía épica,
      viaje épico, medianos
    en: The Lord of the Rings, LOTR, The Hobbit, Middle-earth, The One Ring, epic fantasy, epic
      journey, halflings
  recipes/honour-and-tea:
    es: La Leyenda de los Cinco Anillos, L5A, L5R, Rokugán, samuráis, Japón feudal, bushido, Shogun,
      ronin, harakiri
    en: Legend of the Five Rings, L5R, Rokugan, samurai, feudal Japan, bushido, Shogun, ronin,
      chanbara
  recipes/swashbuckling:
    es: Séptimo Mar, 7th Sea, Piratas del Caribe, Los tres mosqueteros, La princesa prometida,
      piratas, espadachines, corsarios, Siglo de Oro
    en: 7th Sea, Seventh Sea, Pirates of the Caribbean, The Three Musketeers, The Princess Bride,
      pirates, swashbucklers, buccaneers, age of sail
  recipes/vikings:
    es: mitología nórdica, Valhalla, Ragnarök, Yggdrasill, Skyrim, berserker, escandinavos, drakkar
    en: Norse mythology, Valhalla, Ragnarok, Yggdrasill, Skyrim, berserker, Norsemen, longship
  recipes/space-wizards:
    es: Star Wars, La guerra de las galaxias, jedi, sith, space opera, ópera espacial, fantasía
      espacial, imperio galáctico, ciencia ficción
    en: Star Wars, Jedi, Sith, space opera, space fantasy, galactic empire, science fiction, sci-fi
  recipes/high-tech-low-hope:
    es: ciberpunk, cyberpunk, Cyberpunk 2077, Cyberpunk RED, Blade Runner, Neuromante, Ghost in the
      Shell, megacorporaciones, futuro cercano
    en: cyberpunk, Cyberpunk 2077, Cyberpunk RED, Blade Runner, Neuromancer, Ghost in the Shell,
      megacorps, near future, edgerunners
  recipes/backing-up-your-soul:
    es: Eclipse Phase, Altered Carbon, Carbono modificado, transhumanos, poshumanos, ciencia ficción
      dura, inmortalidad digital
    en: Eclipse Phase, Altered Carbon, transhuman, posthuman, hard science fiction, hard sci-fi,
      digital immortality
  recipes/scrap-petrol-and-rust:
    es: Mad Max, Fallout, Apocalypse World, Mutant Year Zero, Metro 2033, postapocalíptico, fin del
      mundo, yermo, guerra nuclear
    en: Mad Max, Fallout, Apocalypse World, Mutant Year Zero, Metro 2033, post-apocalyptic, end of
      the world, wasteland, nuclear war
  recipes/cyber-elves:
    es: Shadowrun, ciberpunk con magia, fantasía urbana, tecnofantasía, samurái callejero
    en: Shadowrun, cyberpunk with magic, urban fantasy, techno-fantasy, street samurai
  recipes/deadly-library:
    es: La llamada de Cthulhu, El rastro de Cthulhu, Delta Green, Arkham, horror cósmico, terror
      lovecraftiano, primigenios, sectarios, partida de terror
    en: Call of Cthulhu, CoC, Trail of Cthulhu, Delta Green, Arkham, cosmic horror, Lovecraftian,
      eldritch, Great Old Ones, cultists, horror campaign
  recipes/politics-with-fangs:
    es: Vampiro La Mascarada, Mundo de Tinieblas, Entrevista con el vampiro, vampiros, Camarilla,
      clanes vampíricos, horror personal, intriga política
    en: Vampire the Masquerade, VtM, World of Darkness, Interview with the Vampire, vampires,
      Camarilla, vampire clans, personal horror, political intrigue
  recipes/kids-on-bikes:
    es: Stranger Things, Los Goonies, Tales from the Loop, Historias del Bucle, Super 8, años
      ochenta, años 80, jugar con personajes niños, aventura juvenil
    en: Stranger Things, The Goonies, Tales from the Loop, Super 8, 1980s, 80s, child characters,
      small-town mystery, coming of age
  recipes/thieves-in-the-fog:
    es: Blades in the Dark, Forged in the Dark, Dishonored, Peaky Blinders, atracos, robos, banda
      criminal, victoriano, steampunk
    en: Blades in the Dark, Forged in the Dark, Dishonored, Peaky Blinders, heist, caper, criminal
      crew, Victorian, steampunk
  recipes/gods-in-pyjamas:
    es: superhéroes, supers, Marvel, DC, Los Vengadores, X-Men, Liga de la Justicia, Mutants and
      Masterminds, cómics, supervillanos
    en: superheroes, supers, Marvel, DC, Avengers, X-Men, Justice League, Mutants and Masterminds,
      comic books, supervillains
  recipes/martial-arts-tournament:
    es: Dragon Ball, Bola de Dragón, DBZ, Caballeros del Zodiaco, One Piece, Street Fighter, anime
      de lucha, manga, shonen, kung fu
    en: Dragon Ball, DBZ, One Piece, Street Fighter, fighting anime, manga, battle shonen, kung fu
  recipes/giant-robots:
    es: Evangelion, Gundam, Pacific Rim, Macross, Robotech, BattleTech, anime de mechas, kaiju
    en: Evangelion, Gundam, Pacific Rim, Macross, Robotech, BattleTech, mecha anime, kaiju
  recipes/hilarious-dystopia:
    es: Paranoia, Complejo Alfa, esclarecedores, sátira distópica, humor absurdo, traición entre
      jugadores
    en: Paranoia, Alpha Complex, troubleshooters, dystopian satire, absurd comedy, backstabbing
      players
  recipes/world-on-chelonians:
    es: Mundodisco, Discworld, Ankh-Morpork, fantasía humorística, fantasía cómica, parodia, tortuga
      gigante, humor británico
    en: Discworld, Ankh-Morpork, comic fantasy, humorous fantasy, parody, giant turtle, British
      humour
  recipes/wrong-dice:
    es: Cyberpunk 2020, ciberpunk clásico, arreglar el ciberpunk, crítica del ciberpunk
    en: Cyberpunk 2020, classic cyberpunk, fixing cyberpunk, cyberpunk critique
