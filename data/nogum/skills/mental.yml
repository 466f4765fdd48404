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
              es: Saber qué pasará al mezclar dos frascos, y qué había en ellos.
              en: Knowing what two flasks will do when mixed, and what was in them.
          - name: {es: Biología y anatomía, en: Biology and Anatomy}
            covers:
              es: Saber qué hay bajo la piel de un ser vivo y para qué sirve.
              en: Knowing what lies under a creature’s skin and what it is for.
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
              es: Llegar a un pueblo extraño y entender por qué hacen lo que hacen.
              en: Arriving among strangers and understanding why they do what they do.
          - name: {es: Arqueología y peritaje, en: Archaeology and Appraisal}
            covers:
              es: Distinguir la pieza de museo de la de mercadillo.
              en: Telling a museum piece from a market-stall copy.
      - id: occultism
        name: {es: Ocultismo, en: Occultism}
        covers:
          es: Lo que se cuenta de monstruos, dioses y magia, y cuánto de ello es cierto.
          en: What is told of monsters, gods and magic, and how much of it is true.
        signatures:
          - name: {es: Demonología y criptozoología, en: Demonology and Cryptozoology}
            covers:
              es: Saber a qué monstruo os enfrentáis y qué conviene llevar.
              en: Knowing which monster you face and what you had better bring.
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
              es: Reconocer las señales de lo que está por venir.
              en: Recognising the signs of what is to come.
          - name: {es: Lore del multiverso, en: Multiverse Lore}
            covers:
              es: Saber qué te espera al otro lado de un portal.
              en: Knowing what awaits you on the far side of a portal.
      - id: current-affairs
        name: {es: Actualidad, en: Current Affairs}
        covers:
          es: Estar al día de lo que se publica y de lo que se comenta.
          en: Keeping up with what is printed and what is whispered.
        signatures:
          - name: {es: Cultura pop y tendencias, en: Pop Culture and Trends}
            covers:
              es: Saber qué se lleva esta semana.
              en: Knowing what is in this week.
          - name: {es: Geopolítica y macroeconomía, en: Geopolitics and Macroeconomics}
            covers:
              es: Entender a quién le conviene una guerra o una quiebra.
              en: Understanding who gains from a war or a crash.
          - name: {es: Prensa y redes sociales, en: Press and Social Media}
            covers:
              es: Remontar una noticia hasta el primero que la contó.
              en: Following a story back to whoever told it first.
          - name: {es: Submundo y crimen organizado, en: Underworld and Organised Crime}
            covers:
              es: Saber a quién hay que pedir permiso para delinquir en este barrio.
              en: Knowing whose leave you need to break the law round here.
          - name: {es: Burocracia y leyes locales, en: Bureaucracy and Local Law}
            covers:
              es: Salir de la oficina con el sello puesto, y a la primera.
              en: Leaving the office with the stamp you came for, first time.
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
              es: Preguntar hasta que al testigo solo le queda la verdad.
              en: Asking until the witness has nothing left but the truth.
          - name: {es: Análisis forense, en: Forensic Analysis}
            covers:
              es: Averiguar de un cadáver lo que ya no puede contarte.
              en: Learning from a corpse what it can no longer tell you.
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
          es: Darte cuenta de algo sin estar buscándolo, sobre todo de un peligro.
          en: Noticing something without looking for it, above all a danger.
        signatures:
          - name: {es: Percepción de emboscadas, en: Ambush Sense}
            covers:
              es: Notar que la calle está demasiado tranquila.
              en: Feeling that the street is too quiet.
          - name: {es: Detección de trampas, en: Trap Detection}
            covers:
              es: Pararte con el pie en el aire, justo a tiempo.
              en: Stopping with your foot in the air, just in time.
          - name: {es: Aislamiento auditivo, en: Auditory Focus}
            covers:
              es: Oír lo que se dice tres mesas más allá en una taberna llena.
              en: Hearing what is said three tables away in a packed tavern.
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
              es: Saber, nada más llegar, dónde conviene estar si hay pelea.
              en: Knowing as you arrive where best to stand if there is a fight.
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
              es: Seguir a quien pasó por aquí ayer.
              en: Following someone who came this way yesterday.
          - name: {es: Recolección de recursos, en: Foraging}
            covers:
              es: Vivir de lo que da el terreno.
              en: Living off the land.
          - name: {es: Navegación / orientación, en: Navigation / Orienteering}
            covers:
              es: No perderte, aunque vayas con las manos vacías.
              en: Not getting lost, even empty-handed.
          - name: {es: Trampas de caza, en: Hunting Traps}
            covers:
              es: Dejar algo montado al anochecer y ver por la mañana qué ha caído.
              en: Rigging something at dusk and seeing in the morning what it caught.
