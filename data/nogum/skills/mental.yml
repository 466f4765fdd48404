order: 2
name: {es: Mental, en: Mental}
covers:
  es: Lo que haces con la cabeza.
  en: What you do with your head.
domains:
  - id: erudition
    name: {es: Erudición, en: Erudition}
    covers:
      es: Lo que has estudiado y recuerdas.
      en: What you have studied and remember.
    disciplines:
      - id: sciences
        name: {es: Ciencias, en: Sciences}
        covers:
          es: "La teoría de la naturaleza: matemáticas, biología, física, química y la medicina de los libros."
          en: "How nature works on paper: maths, biology, physics, chemistry and textbook medicine."
        signatures:
          - name: {es: Física teórica y aplicada, en: Theoretical and Applied Physics}
            covers:
              es: Saber dónde caerá algo, y con cuánta fuerza.
              en: Knowing where a thing will land, and how hard.
          - name: {es: Química y farmacología, en: Chemistry and Pharmacology}
            covers:
              es: Averiguar qué hay en el frasco, o preparar tú el tóxico, el explosivo o el remedio.
              en: Telling what is in the flask, or mixing the toxin, the charge or the cure yourself.
          - name: {es: Biología y anatomía, en: Biology and Anatomy}
            covers:
              es: "Entender un cuerpo por dentro: por dónde falla y cómo sana."
              en: "Understanding a body from within: where it fails and how it mends."
          - name: {es: Matemáticas y criptografía, en: Mathematics and Cryptography}
            covers:
              es: Encontrar la regla que esconde una clave o una serie de números.
              en: Finding the rule behind a cipher or a string of numbers.
          - name: {es: Geología y ciencias de la Tierra, en: Geology and Earth Sciences}
            covers:
              es: Decir de qué es la roca y si el suelo aguantará.
              en: Saying what the rock is and whether the ground will hold.
      - id: humanities
        name: {es: Humanidades, en: Humanities}
        covers:
          es: "Lo que la gente ha creído, legislado y creado: religión, derecho, política, arte y su pasado."
          en: "What people have believed, decreed and made: religion, law, politics, art and their past."
        signatures:
          - name: {es: Historia y precedentes, en: History and Precedent}
            covers:
              es: Recordar quién desciende de quién y cómo acabó esto la última vez.
              en: Recalling who descends from whom, and how this ended last time.
          - name: {es: Filosofía y lógica, en: Philosophy and Logic}
            covers:
              es: Levantar un razonamiento sólido y ver la grieta del ajeno.
              en: Building a sound case and seeing the crack in someone else’s.
          - name: {es: Políglota y lingüística, en: Polyglot and Linguistics}
            covers:
              es: Entender otros idiomas, vivos o extintos, y situar un acento.
              en: Understanding other tongues, living or extinct, and placing an accent.
          - name: {es: Sociología y antropología, en: Sociology and Anthropology}
            covers:
              es: Saber cómo se organiza un pueblo y qué significan sus ceremonias.
              en: Knowing how a people is organised and what its ceremonies mean.
          - name: {es: Arqueología y peritaje, en: Archaeology and Appraisal}
            covers:
              es: Decir si la pieza es falsa, de qué siglo viene y cuánto vale.
              en: Saying whether the piece is a fake, how old it is and what it would fetch.
      - id: occultism
        name: {es: Ocultismo, en: Occultism}
        covers:
          es: Lo que se cuenta de monstruos, dioses y magia, y cuánto de ello es cierto.
          en: What is told of monsters, gods and magic, and how much of it is true.
        signatures:
          - name: {es: Demonología y criptozoología, en: Demonology and Cryptozoology}
            covers:
              es: Ponerle nombre a la bestia y saber qué hace y qué teme.
              en: Putting a name to the beast, and knowing its habits and its bane.
          - name: {es: Grimorios y textos prohibidos, en: Grimoires and Forbidden Texts}
            covers:
              es: Sacar algo en claro de un libro que nadie debería abrir.
              en: Making sense of a book that nobody should open.
          - name: {es: Simbología esotérica, en: Esoteric Symbology}
            covers:
              es: Saber qué significa el signo pintado en el suelo.
              en: Knowing what the sign chalked on the floor means.
          - name: {es: Profecías y presagios, en: Prophecies and Omens}
            covers:
              es: Entender qué anuncian un cometa, un oráculo o una carta astral.
              en: Working out what a comet, an oracle or a horoscope foretells.
          - name: {es: Lore del multiverso, en: Multiverse Lore}
            covers:
              es: Conocer los otros mundos y las reglas que rigen en ellos.
              en: Knowing the other worlds and the rules that hold there.
      - id: current-affairs
        name: {es: Actualidad, en: Current Affairs}
        covers:
          es: "Estar al día: titulares, modas, cotilleos y quién es quién en el barrio."
          en: "Keeping up: headlines, fashions, gossip and who is who round here."
        signatures:
          - name: {es: Cultura pop y tendencias, en: Pop Culture and Trends}
            covers:
              es: Pillar todas las alusiones y saber qué se lleva y cómo se habla.
              en: Catching every allusion, and knowing what people buy and how they talk.
          - name: {es: Geopolítica y macroeconomía, en: Geopolitics and Macroeconomics}
            covers:
              es: Entender qué países y qué empresas mandan, y adónde va su dinero.
              en: Understanding which states and firms hold sway, and where their money goes.
          - name: {es: Prensa y redes sociales, en: Press and Social Media}
            covers:
              es: Seguir una noticia mientras ocurre y dar con el origen de un bulo o un soplo.
              en: Following a story as it breaks, and finding who started a rumour or a leak.
          - name: {es: Submundo y crimen organizado, en: Underworld and Organised Crime}
            covers:
              es: Saber de quién es cada esquina, por dónde entra el alijo y qué no se dice.
              en: Knowing who runs each corner, how the contraband gets in and what is never said.
          - name: {es: Burocracia y leyes locales, en: Bureaucracy and Local Law}
            covers:
              es: Dar con la ventanilla, el impreso y la excepción que necesitas.
              en: Finding the right counter, the right form and the exemption you need.
  - id: wits
    name: {es: Ingenio, en: Wits}
    covers:
      es: Lo que deduces sobre la marcha.
      en: What you work out on the spot.
    disciplines:
      - id: investigation
        name: {es: Investigación, en: Investigation}
        covers:
          es: Ponerte a buscar respuestas, en un archivo, un cadáver o el lugar de los hechos.
          en: Setting out to find answers, in an archive, a corpse or a crime scene.
        signatures:
          - name: {es: Deducción en escena, en: Scene Deduction}
            covers:
              es: Mirar una habitación revuelta y contar qué pasó en ella.
              en: Looking at a ransacked room and telling what happened in it.
          - name: {es: Interrogatorio técnico, en: Technical Interrogation}
            covers:
              es: Preguntar hasta que la versión del testigo deja de cuadrar.
              en: Asking until the witness’s story stops adding up.
          - name: {es: Análisis forense, en: Forensic Analysis}
            covers:
              es: Saber, allí mismo, de qué murió alguien y qué dicen los restos.
              en: Telling, there and then, what killed someone and what the remains show.
          - name: {es: Conexión de pistas, en: Connecting the Dots}
            covers:
              es: Ver qué tienen en común tres casos que nadie había relacionado.
              en: Seeing what three cases share when nobody had linked them.
          - name: {es: Búsqueda documental, en: Records Search}
            covers:
              es: Dar enseguida con el legajo o el fichero que importa.
              en: Going straight to the one folder or file that matters.
      - id: alertness
        name: {es: Alerta, en: Alertness}
        covers:
          es: "Darte cuenta sin estar buscando: el ruido raro, la corazonada, el enemigo apostado."
          en: "Noticing without looking: the odd noise, the hunch, the enemy lying in wait."
        signatures:
          - name: {es: Percepción de emboscadas, en: Ambush Sense}
            covers:
              es: Notar que la calle está demasiado tranquila.
              en: Feeling that the street is too quiet.
          - name: {es: Detección de trampas, en: Trap Detection}
            covers:
              es: Ver el hilo, la mina o el detector un paso antes de pisarlo.
              en: Seeing the wire, the mine or the detector one step early.
          - name: {es: Aislamiento auditivo, en: Auditory Focus}
            covers:
              es: Seguir un susurro o unas pisadas en medio del barullo.
              en: Following a whisper or a footfall through the din.
          - name: {es: Conciencia perimétrica, en: Perimeter Awareness}
            covers:
              es: Saber, sin girarte, qué y quién tienes a cada lado.
              en: Knowing, without turning round, what and who is on every side.
      - id: tactics
        name: {es: Táctica, en: Tactics}
        covers:
          es: Pensar varias jugadas por delante, en un tablero, un asalto o una batalla.
          en: Thinking several moves ahead, on a game board, a raid or a battlefield.
        signatures:
          - name: {es: Emboscadas y enfiladas, en: Ambushes and Enfilades}
            covers:
              es: Elegir el sitio y el momento para caer sobre el enemigo.
              en: Choosing the place and the moment to fall on the enemy.
          - name: {es: Lectura del terreno, en: Reading the Ground}
            covers:
              es: Ver al llegar dónde parapetarse, dónde se atasca el paso y por dónde se sale.
              en: Seeing on arrival where to shelter, where the way narrows and how to get out.
          - name: {es: Coordinación de escuadra, en: Squad Coordination}
            covers:
              es: Hacer que unos cubran mientras otros atacan, todos a una.
              en: Having some give covering fire while others strike, all as one.
          - name: {es: Anticipación de errores, en: Anticipating Mistakes}
            covers:
              es: Aprenderte las manías del rival y esperarlo donde va a estar.
              en: Learning an opponent’s habits and waiting where they will be.
          - name: {es: Retirada táctica, en: Tactical Retreat}
            covers:
              es: Sacar a los tuyos de una derrota sin dejar a nadie atrás.
              en: Getting your people out of a defeat with nobody left behind.
      - id: survival
        name: {es: Supervivencia, en: Survival}
        covers:
          es: "Apañártelas a la intemperie: hallar el camino, la presa y su rastro."
          en: "Managing out of doors: finding the way, the quarry and its trail."
        signatures:
          - name: {es: Rastreo, en: Tracking}
            covers:
              es: Saber por dónde se fue alguien, en el monte o en el asfalto.
              en: Telling which way someone went, over moor or tarmac.
          - name: {es: Recolección de recursos, en: Foraging}
            covers:
              es: Conseguir qué beber, qué comer y dónde dormir en mitad de la nada.
              en: Getting something to drink, something to eat and a place to sleep in the wild.
          - name: {es: Navegación / orientación, en: Navigation / Orienteering}
            covers:
              es: Encontrar el norte con solo mirar el cielo y el relieve.
              en: Finding north from the sky and the lie of the land.
          - name: {es: Trampas de caza, en: Hunting Traps}
            covers:
              es: Montar un lazo, un foso o un avisador con lo que haya.
              en: Rigging a noose, a pit or a warning line from what is lying about.
