order: 5
name: {es: Arcano, en: Arcane}
covers:
  es: Lo sobrenatural, tenga el nombre que tenga en tu mundo.
  en: The supernatural, under whatever name your world gives it.
domains:
  - id: gift
    name: {es: Don, en: Gift}
    covers:
      es: El poder que sale de ti.
      en: Power that comes from within you.
    disciplines:
      - id: projection
        name: {es: Proyección, en: Projection}
        covers:
          es: Atacar con tu poder, en forma de llama, relámpago o empujón invisible.
          en: Striking with your power, as flame, thunderbolt or unseen shove.
        signatures:
          - name: {es: Ráfaga de energía / plasma, en: Energy / Plasma Blast}
            covers:
              es: Disparar tu poder contra un blanco lejano.
              en: Firing your power at a distant target.
          - name: {es: Onda de choque kinética, en: Kinetic Shockwave}
            covers:
              es: Tumbar de golpe a cuantos te rodean.
              en: Flattening everyone around you at once.
          - name: {es: Emanación focalizada, en: Focused Emanation}
            covers:
              es: Dejar a alguien sin fuerzas, o clavado, con una mirada o un gesto.
              en: Sapping or freezing someone with a look or a gesture.
      - id: alteration
        name: {es: Alteración, en: Alteration}
        covers:
          es: Hacer que algo sea otra cosa, o que lo parezca.
          en: Making a thing become something else, or seem to.
        signatures:
          - name: {es: Transmutación fisiológica, en: Physiological Transmutation}
            covers:
              es: Darte zarpas, coraza o huesos de piedra.
              en: Giving yourself talons, a hide or bones of stone.
          - name: {es: Control elemental local, en: Local Elemental Control}
            covers:
              es: Mandar sobre el agua, la llama o el suelo que tienes cerca.
              en: Commanding the water, flame or soil close by.
          - name: {es: Telequinesis fina, en: Fine Telekinesis}
            covers:
              es: Girar una llave o alzar una moneda sin tocarla.
              en: Turning a key or lifting a coin without touching it.
          - name: {es: Giro de fase / intangibilidad, en: Phase Shift / Intangibility}
            covers:
              es: Dejar que la pared, o la espada, pase a través de ti.
              en: Letting the wall, or the sword, pass through you.
          - name: {es: Aceleración metabólica, en: Metabolic Acceleration}
            covers:
              es: Vivir unos segundos más deprisa que los demás.
              en: Living a few seconds faster than everyone else.
          - name: {es: Duplicación ficticia / ilusión, en: Phantom Double / Illusion}
            covers:
              es: Aparentar que estás donde no estás.
              en: Appearing to be where you are not.
      - id: divination
        name: {es: Adivinación, en: Divination}
        covers:
          es: Percibir lo que los sentidos corrientes no alcanzan, incluido lo que aún no ha pasado.
          en: Perceiving what ordinary senses miss, including what has yet to happen.
        signatures:
          - name: {es: Visión del pasado (retrocognición), en: Past Sight (Retrocognition)}
            covers:
              es: Tocar algo y revivir lo que presenció.
              en: Touching a thing and reliving what it witnessed.
          - name: {es: Presciencia inmediata (precognición), en: Immediate Foresight (Precognition)}
            covers:
              es: Saber que viene el golpe un instante antes de que salga.
              en: Knowing the blow is coming an instant before it starts.
          - name: {es: Lectura de auras / sentidos místicos, en: Aura Reading / Mystic Senses}
            covers:
              es: Ver en el halo de alguien su vigor, su poder y lo que trama.
              en: Seeing in someone’s halo their vigour, their power and their designs.
          - name: {es: Clariaudiencia / clarividencia, en: Clairaudience / Clairvoyance}
            covers:
              es: Espiar una sala que está a leguas de ti.
              en: Spying on a room that is miles away.
          - name: {es: Sintonía empática / telepatía, en: Empathic Attunement / Telepathy}
            covers:
              es: Hablar sin palabras y notar lo que otro siente.
              en: Speaking without words and sharing what another feels.
          - name: {es: Proyección astral / psíquica, en: Astral / Psychic Projection}
            covers:
              es: Dejar el cuerpo dormido y salir a mirar o a llevar un recado.
              en: Leaving your body asleep while you go to look or carry word.
      - id: protection
        name: {es: Protección, en: Protection}
        covers:
          es: Parar el daño, sanarlo o expulsar a lo que lo causa.
          en: Stopping harm, healing it or casting out its cause.
        signatures:
          - name: {es: Escudo de fuerza / barrera kinética, en: Force Shield / Kinetic Barrier}
            covers:
              es: Alzar un muro invisible contra golpes y llamas.
              en: Raising an unseen wall against blows and flames.
          - name: {es: Aislamiento místico / limpieza, en: Mystic Ward / Cleansing}
            covers:
              es: Librar a alguien de un maleficio, una ponzoña o una voluntad ajena.
              en: Ridding someone of a hex, a venom or another’s will.
          - name: {es: Reflejo de daño, en: Damage Reflection}
            covers:
              es: Hacer que quien te pega pruebe parte de su golpe.
              en: Making an attacker taste some of their own blow.
          - name: {es: Anclaje ontológico, en: Ontological Anchor}
            covers:
              es: Quedarte donde estás aunque el espacio o la gravedad digan otra cosa.
              en: Staying put when space or gravity says otherwise.
          - name: {es: Camino velado / inconspicuo, en: Veiled Path / Unseen}
            covers:
              es: No aparecer en ninguna bola de cristal ni en ningún detector.
              en: Showing up in no crystal ball and on no detector.
  - id: ritual
    name: {es: Ritual, en: Ritual}
    covers:
      es: El poder que tomas de fuera.
      en: Power that you draw from outside.
    disciplines:
      - id: alchemy
        name: {es: Alquimia, en: Alchemy}
        covers:
          es: Preparar de antemano brebajes y materias que transforman o dan poder.
          en: Preparing brews and materials ahead of time, to transform or to empower.
        signatures:
          - name: {es: Pociones de transmutación, en: Transmutation Potions}
            covers:
              es: Embotellar fuerza, agilidad o una cura rápida.
              en: Bottling strength, agility or a quick cure.
          - name: {es: Ungüentos y aceites tácticos, en: Tactical Salves and Oils}
            covers:
              es: Untar una hoja o un suelo con algo que quema, corroe o agarrota.
              en: Coating a blade or a floor with something that burns, eats or numbs.
          - name: {es: Gases y vapores reactivos, en: Reactive Gases and Vapours}
            covers:
              es: Llenar frascos que, al romperse, ciegan, abrasan o hacen delirar.
              en: Filling vials that blind, scald or bring visions when they break.
          - name: {es: Catalizadores de poder, en: Power Catalysts}
            covers:
              es: Destilar lo que hace más fuerte la magia de un compañero.
              en: Distilling what makes a companion’s magic stronger.
          - name: {es: Polvos de revelación, en: Revealing Powders}
            covers:
              es: Soplar un puñado de polvo y ver lo que estaba escondido.
              en: Blowing a pinch of dust and seeing what was hidden.
      - id: summoning
        name: {es: Invocación, en: Summoning}
        covers:
          es: Traer a un ser de otra parte y hacer que obedezca.
          en: Bringing a being from elsewhere and making it obey.
        signatures:
          - name: {es: Atadura de entidades / familiares, en: Binding Entities / Familiars}
            covers:
              es: Tener un espíritu o una bestia que te haga los recados.
              en: Having a spirit or a beast to run your errands.
          - name: {es: Apertura de portales / desplazamiento, en: Portal Opening / Displacement}
            covers:
              es: Unir por un momento dos lugares, o dos mundos.
              en: Joining two places, or two worlds, for a moment.
          - name: {es: Invocación de elementales, en: Elemental Summoning}
            covers:
              es: Poner a pelear de tu lado al fuego, la roca o el vendaval.
              en: Setting fire, rock or gale to fight on your side.
          - name: {es: Llamado de entidades menores, en: Calling Lesser Entities}
            covers:
              es: Llenar el lugar de bichos o diablillos que estorben al enemigo.
              en: Filling the place with vermin or imps to get in the enemy’s way.
          - name: {es: Banquete / suministro místico, en: Feast / Mystic Provision}
            covers:
              es: Sacar de la nada la cena, los pertrechos y un techo para esta noche.
              en: Producing supper, stores and tonight’s roof out of nowhere.
      - id: enchantment
        name: {es: Encantamiento, en: Enchantment}
        covers:
          es: Dejar magia dentro de una cosa o de un sitio.
          en: Leaving magic inside a thing or a place.
        signatures:
          - name: {es: Inscripción de runas / glifos, en: Rune / Glyph Inscription}
            covers:
              es: Trazar un signo que cierra el paso o salta cuando alguien lo cruza.
              en: Drawing a sign that bars the way or goes off when crossed.
          - name: {es: Imbuir propiedades, en: Imbue Properties}
            covers:
              es: Hacer que, por un rato, un arma arda o apunte mejor.
              en: Making a weapon blaze or aim truer for a while.
          - name: {es: Talismanes de salvaguarda, en: Warding Talismans}
            covers:
              es: Hacer un amuleto que se rompe, una vez, en lugar de su dueño.
              en: Making a charm that breaks, once, in its wearer’s place.
          - name: {es: Forja de objetos místicos, en: Forging Mystic Items}
            covers:
              es: Crear un objeto cuya magia no se gasta.
              en: Creating an object whose magic never fades.
          - name: {es: Sellado de zonas, en: Zone Sealing}
            covers:
              es: Marcar un recinto donde no funcionan hechizos, poderes o máquinas.
              en: Marking out ground where spells, powers or machines fail.
      - id: bonds
        name: {es: Vínculos, en: Bonds}
        covers:
          es: Atar un ser a otro con un juramento o un hilo invisible, y desatarlos.
          en: Tying one being to another by oath or unseen thread, and untying them.
        signatures:
          - name: {es: Pacto de sangre / lealtad, en: Blood Pact / Loyalty}
            covers:
              es: Hermanarte para siempre con alguien, y compartir su aguante o sus pensamientos.
              en: Becoming someone’s sworn kin for good, sharing their stamina or their thoughts.
          - name: {es: Transferencia de vitalidad, en: Vitality Transfer}
            covers:
              es: Curar a uno con la vida que le quitas a otro.
              en: Healing one person with the life you take from another.
          - name: {es: Maldición de daño compartido, en: Shared Pain Curse}
            covers:
              es: Hacer que un enemigo sangre cuando hieren a su compañero.
              en: Making one enemy bleed when their comrade is cut.
          - name: {es: Ancla psíquica / rastreo, en: Psychic Anchor / Tracking}
            covers:
              es: Saber siempre dónde está aquel a quien señalaste.
              en: Always knowing the whereabouts of someone you have marked.
          - name: {es: Ruptura de vínculos / exorcismo, en: Severing Bonds / Exorcism}
            covers:
              es: Liberar a alguien de una posesión, un dominio o un trato con lo oculto.
              en: Freeing someone from a possession, a thrall or an occult bargain.
