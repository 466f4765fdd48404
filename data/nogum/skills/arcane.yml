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
          es: Usar tu poder como arma, sea cual sea la forma que tome.
          en: Using your power as a weapon, whatever form it takes.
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
              es: Dejar sin fuerzas, o inmóvil, a aquel en quien concentras tu poder.
              en: Sapping or freezing whoever you bend your power on.
      - id: alteration
        name: {es: Alteración, en: Alteration}
        covers:
          es: Hacer que algo sea otra cosa, o que lo parezca.
          en: Making a thing become something else, or seem to.
        signatures:
          - name: {es: Transmutación fisiológica, en: Physiological Transmutation}
            covers:
              es: Rehacer tu cuerpo según lo pida la ocasión.
              en: Remaking your body to suit the occasion.
          - name: {es: Control elemental local, en: Local Elemental Control}
            covers:
              es: Mandar sobre los elementos que tienes cerca.
              en: Commanding the elements close by.
          - name: {es: Telequinesis fina, en: Fine Telekinesis}
            covers:
              es: Girar una llave o alzar una moneda sin tocarla.
              en: Turning a key or lifting a coin without touching it.
          - name: {es: Giro de fase / intangibilidad, en: Phase Shift / Intangibility}
            covers:
              es: Dejar de ser sólido cuando te conviene.
              en: Ceasing to be solid when it suits you.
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
              es: Agacharte cuando aún no han disparado.
              en: Ducking before anyone has fired.
          - name: {es: Lectura de auras / sentidos místicos, en: Aura Reading / Mystic Senses}
            covers:
              es: Calar a alguien por el halo que lo rodea.
              en: Sizing someone up by the glow around them.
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
              es: Viajar en espíritu mientras los demás te creen dormido.
              en: Travelling in spirit while the others think you are asleep.
      - id: protection
        name: {es: Protección, en: Protection}
        covers:
          es: La magia que defiende y cura, también de los espíritus.
          en: Magic that defends and heals, against spirits too.
        signatures:
          - name: {es: Escudo de fuerza / barrera kinética, en: Force Shield / Kinetic Barrier}
            covers:
              es: Alzar un muro donde solo había aire.
              en: Raising a wall where there was only air.
          - name: {es: Aislamiento místico / limpieza, en: Mystic Ward / Cleansing}
            covers:
              es: Quitarle a alguien el mal que le han metido en el cuerpo o en la mente.
              en: Drawing out whatever ill has been put into a body or a mind.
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
              es: Que no te encuentre quien te busca con magia o con aparatos.
              en: Not being found by those who search with magic or machines.
  - id: ritual
    name: {es: Ritual, en: Ritual}
    covers:
      es: El poder que tomas de fuera.
      en: Power that you draw from outside.
    disciplines:
      - id: alchemy
        name: {es: Alquimia, en: Alchemy}
        covers:
          es: La magia que se prepara de antemano y se guarda en un frasco.
          en: Magic that is made ahead of time and kept in a jar.
        signatures:
          - name: {es: Pociones de transmutación, en: Transmutation Potions}
            covers:
              es: Embotellar un cambio para el cuerpo de quien lo beba.
              en: Bottling a change for the body of whoever drinks it.
          - name: {es: Ungüentos y aceites tácticos, en: Tactical Salves and Oils}
            covers:
              es: Volver peligroso aquello que untas.
              en: Making whatever you smear dangerous.
          - name: {es: Gases y vapores reactivos, en: Reactive Gases and Vapours}
            covers:
              es: Hacer que nadie quiera respirar en esa habitación.
              en: Making a room one that nobody wants to breathe in.
          - name: {es: Catalizadores de poder, en: Power Catalysts}
            covers:
              es: Darle a otro mago el empujón que le falta, en un vial.
              en: Handing another mage the boost they lack, in a vial.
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
              es: Tener a tu servicio a un ser que acude cuando lo nombras.
              en: Keeping a being in your service that comes when you say its name.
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
              es: Estorbar al enemigo con una plaga de diablillos.
              en: Getting in the enemy’s way with a plague of imps.
          - name: {es: Banquete / suministro místico, en: Feast / Mystic Provision}
            covers:
              es: Viajar sin equipaje y que nunca os falte de nada al acampar.
              en: Travelling with no baggage and wanting for nothing when you camp.
      - id: enchantment
        name: {es: Encantamiento, en: Enchantment}
        covers:
          es: Dejar magia dentro de una cosa o de un sitio.
          en: Leaving magic inside a thing or a place.
        signatures:
          - name: {es: Inscripción de runas / glifos, en: Rune / Glyph Inscription}
            covers:
              es: Dejar escrito un hechizo que monte guardia por ti.
              en: Leaving a written spell to stand guard for you.
          - name: {es: Imbuir propiedades, en: Imbue Properties}
            covers:
              es: Prestarle magia a un arma o a una herramienta durante un rato.
              en: Lending magic to a weapon or a tool for a while.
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
              es: Trazar una raya tras la cual deja de funcionar un poder o una técnica.
              en: Drawing a line beyond which a power or a technology stops working.
      - id: bonds
        name: {es: Vínculos, en: Bonds}
        covers:
          es: Atar un ser a otro con un juramento o un hilo invisible, y desatarlos.
          en: Tying one being to another by oath or unseen thread, and untying them.
        signatures:
          - name: {es: Pacto de sangre / lealtad, en: Blood Pact / Loyalty}
            covers:
              es: Jurar con alguien que lo de uno será siempre de los dos, hasta las fuerzas.
              en: Swearing with someone to share everything for good, even your strength.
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
              es: Llevar dentro una brújula que apunta siempre a la misma persona.
              en: Carrying an inner compass that always points to one person.
          - name: {es: Ruptura de vínculos / exorcismo, en: Severing Bonds / Exorcism}
            covers:
              es: Devolverle la libertad a quien la magia tiene sujeto.
              en: Freeing someone whom magic holds bound.
