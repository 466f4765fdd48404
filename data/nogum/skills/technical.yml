order: 4
name: {es: Técnico, en: Technical}
covers:
  es: Lo que haces con herramientas y máquinas.
  en: What you do with tools and machines.
domains:
  - id: artifice
    name: {es: Artificio, en: Artifice}
    covers:
      es: Construir y arreglar cosas materiales.
      en: Building and mending physical things.
    disciplines:
      - id: mechanics
        name: {es: Mecánica, en: Mechanics}
        covers:
          es: Todo lo que tiene engranajes o soporta carga, cerraduras incluidas.
          en: Anything with gears or a load to bear, locks included.
        signatures:
          - name: {es: Reparación de emergencia, en: Emergency Repair}
            covers:
              es: Hacer que el trasto vuelva a andar mientras os disparan.
              en: Getting the thing running again while you are being shot at.
          - name: {es: Modificación de motores / subidón, en: Engine Tuning / Overdrive}
            covers:
              es: Sacarle a una máquina más de lo que su fabricante permitía.
              en: Getting more from a machine than its maker allowed.
          - name: {es: Ingeniería inversa, en: Reverse Engineering}
            covers:
              es: Deducir los planos a partir del aparato.
              en: Working back from the device to its blueprints.
          - name: {es: Fabricación de herramientas, en: Toolmaking}
            covers:
              es: Improvisar con desechos el útil que te falta.
              en: Knocking together the implement you lack out of junk.
          - name: {es: Sabotaje estructural, en: Structural Sabotage}
            covers:
              es: Saber qué perno hay que quitar para que todo se pare o se caiga.
              en: Knowing which bolt to pull so that it all stops or falls.
      - id: electronics
        name: {es: Electrónica, en: Electronics}
        covers:
          es: Todo lo que lleva cables y chips, del ordenador al robot.
          en: Anything with wires and chips in it, from a computer to a robot.
        signatures:
          - name: {es: Puenteado de circuitos, en: Hotwiring}
            covers:
              es: Arrancar un coche o abrir un panel juntando dos cables.
              en: Starting a car or beating a keypad by joining two wires.
          - name: {es: Diseño de microchips / hardware, en: Microchip / Hardware Design}
            covers:
              es: Hacerte tú el circuito que nadie vende.
              en: Building the circuit that nobody sells.
          - name: {es: Diagnóstico de placas, en: Board Diagnostics}
            covers:
              es: Ver enseguida qué pieza se ha fundido y por qué.
              en: Seeing at once which part has blown, and why.
          - name: {es: Inhibición de señal (jammers), en: Signal Jamming}
            covers:
              es: Dejar sordo todo lo que tenga antena.
              en: Deafening everything that has an aerial.
          - name: {es: Cómputo analógico / sensores, en: Analogue Computing / Sensors}
            covers:
              es: Poner a punto aparatos que perciben lo que tú no.
              en: Setting up devices that sense what you cannot.
      - id: biotech
        name: {es: Biotecnia, en: Biotech}
        covers:
          es: "Trabajar con lo vivo: atender a un herido, operar, poner un implante. También cocinar."
          en: "Working on living things: treating the wounded, operating, fitting an implant. Cookery too."
        signatures:
          - name: {es: Implantes y prótesis, en: Implants and Prosthetics}
            covers:
              es: Unir carne y máquina, y que la unión dure.
              en: Joining flesh to machine so that the join lasts.
          - name: {es: Síntesis biomédica, en: Biomedical Synthesis}
            covers:
              es: Preparar el medicamento o el chute que pide la misión.
              en: Cooking up the medicine or the booster that the job calls for.
          - name: {es: Cultivo de tejidos, en: Tissue Culture}
            covers:
              es: Hacer crecer carne en una cubeta, de un injerto a un clon sencillo.
              en: Growing flesh in a vat, from a graft to a simple clone.
          - name: {es: Ingeniería genética, en: Genetic Engineering}
            covers:
              es: Leer un genoma como otros leen un plano.
              en: Reading a genome as others read a blueprint.
          - name: {es: Ciber-diagnóstico, en: Cyber-Diagnostics}
            covers:
              es: Averiguar por qué un cuerpo y su implante se llevan mal.
              en: Finding out why a body and its implant are at odds.
          - name: {es: Primeros auxilios de campo, en: Field First Aid}
            covers:
              es: Mantener vivo a un herido en una cuneta.
              en: Keeping a casualty alive in a ditch.
      - id: crafting
        name: {es: Artesanía, en: Crafting}
        covers:
          es: "Los oficios de taller: fabricar un objeto o dejarlo como nuevo."
          en: "The workshop trades: making an object, or making it good as new."
        signatures:
          - name: {es: Armería y calibración, en: Gunsmithing and Tuning}
            covers:
              es: Devolver un arma mejor de lo que salió de fábrica.
              en: Handing back a weapon better than it left the factory.
          - name: {es: Forja y metalurgia, en: Forging and Metallurgy}
            covers:
              es: Fundir, templar y soldar, sea una hoja o un blindaje.
              en: Casting, tempering and welding, be it a blade or a hull plate.
          - name: {es: Sastrería técnica / balística, en: Technical / Ballistic Tailoring}
            covers:
              es: >-
                Coser ropa que hace algo más que abrigar: protege o engaña.
              en: >-
                Sewing clothes that do more than keep you warm: they protect or deceive.
          - name: {es: Soplado y química de vidrio, en: Glassblowing and Glass Chemistry}
            covers:
              es: Sacar del horno vidrio digno de un laboratorio.
              en: Getting glass fit for a laboratory out of a furnace.
          - name: {es: Carpintería táctica, en: Tactical Carpentry}
            covers:
              es: Convertir unos tablones en un parapeto o una empalizada.
              en: Turning a stack of planks into a breastwork or a stockade.
  - id: operations
    name: {es: Operaciones, en: Operations}
    covers:
      es: Manejar máquinas y programas.
      en: Running machines and programs.
    disciplines:
      - id: driving
        name: {es: Pilotaje, en: Driving}
        covers:
          es: Llevar cualquier cosa que ruede o flote.
          en: Handling anything that rolls or floats.
        signatures:
          - name: {es: Conducción evasiva, en: Evasive Driving}
            covers:
              es: Dar esquinazo a quien te persigue por carretera.
              en: Shaking off whoever is chasing you down the road.
          - name: {es: Embestida de vehículos, en: Vehicular Ramming}
            covers:
              es: Chocar a propósito y salir mejor parado que el otro.
              en: Crashing on purpose and coming off better.
          - name: {es: Pilotaje de maquinaria pesada, en: Heavy Machinery}
            covers:
              es: Trabajar con precisión a los mandos de una máquina de obra.
              en: Doing fine work at the controls of construction plant.
          - name: {es: Navegación marítima, en: Seamanship}
            covers:
              es: >-
                Llegar a puerto el día en que nadie más ha zarpado, por encima o por debajo del
                agua.
              en: Making port, above or below the waves, on a day when nobody else put out.
          - name: {es: Conducción off-road / todo terreno, en: Off-Road / All-Terrain}
            covers:
              es: Ir deprisa por donde no hay camino.
              en: Going fast where there is no road.
      - id: flight
        name: {es: Vuelo, en: Flight}
        covers:
          es: Llevar cualquier cosa que vuele, del grifo a la nave estelar.
          en: Handling anything that flies, from a griffin to a starship.
        signatures:
          - name: {es: Combate aéreo (dogfight), en: Air Combat (Dogfight)}
            covers:
              es: Ponerte a la cola del caza enemigo y quitártelo de la tuya.
              en: Getting on an enemy fighter’s tail and keeping them off yours.
          - name: {es: Aterrizaje de emergencia, en: Emergency Landing}
            covers:
              es: Llegar al suelo con vida en un aparato que ya no vuela.
              en: Reaching the ground alive in a craft that no longer flies.
          - name: {es: Vuelo rasante / bajo radar, en: Nap-of-the-Earth / Under the Radar}
            covers:
              es: Ir tan pegado al terreno que las defensas no te ven.
              en: Hugging the ground so closely that the defences miss you.
          - name: {es: Infiltración aérea, en: Air Insertion}
            covers:
              es: Dejar a un comando en su objetivo desde el aire, con cuerda o paracaídas.
              en: Putting a squad on its target from the air, by rope or canopy.
          - name: {es: Manejo de VTOL / drones, en: VTOL / Drone Handling}
            covers:
              es: Dominar lo que despega sin pista, lo tripules o lo teledirijas.
              en: Mastering whatever needs no runway, from aboard or by remote.
      - id: systems
        name: {es: Sistemas, en: Systems}
        covers:
          es: Programar, cifrar y colarte en ordenadores ajenos, alarmas incluidas.
          en: Coding, encrypting and getting into other people’s computers, alarms included.
        signatures:
          - name: {es: Intrusión en redes (hacking), en: Network Intrusion (Hacking)}
            covers:
              es: Entrar en una red que no te ha invitado.
              en: Getting into a network that did not invite you.
          - name: {es: Ciberseguridad / defensas, en: Cybersecurity / Defences}
            covers:
              es: Hacer que quien entra en tu red se arrepienta.
              en: Making whoever enters your network regret it.
          - name: {es: Infiltración en IAs, en: AI Infiltration}
            covers:
              es: Conseguir que una mente artificial deje de servir a su dueño.
              en: Getting a machine mind to stop serving its owner.
          - name: {es: Inyección de malware, en: Malware Injection}
            covers:
              es: Escribir el programa que hará el destrozo por ti.
              en: Writing the program that will do the wrecking for you.
          - name: {es: Exfiltración de datos, en: Data Exfiltration}
            covers:
              es: Llevarte el archivo entero sin que conste que se abrió.
              en: Walking off with the whole archive and no record that it was opened.
      - id: security
        name: {es: Seguridad, en: Security}
        covers:
          es: "Proteger un lugar o vencer sus defensas: cierres, trampas y cargas explosivas."
          en: "Guarding a place or beating its defences: locks, booby traps and explosive charges."
        signatures:
          - name: {es: Análisis de vulnerabilidades, en: Vulnerability Assessment}
            covers:
              es: Estudiar un edificio hasta ver por dónde no vigila nadie.
              en: Studying a building until you see where nobody is watching.
          - name: {es: Bypass de biometría, en: Biometric Bypass}
            covers:
              es: Convencer a un lector de que tu cuerpo es el de otro.
              en: Convincing a scanner that your body is someone else’s.
          - name: {es: Control de cámaras / CCTVs, en: Camera Control / CCTV}
            covers:
              es: Decidir qué ve el vigilante en sus monitores.
              en: Deciding what the guard sees on the monitors.
          - name: {es: Desactivación de explosivos (EOD), en: Bomb Disposal (EOD)}
            covers:
              es: Cortar el cable correcto.
              en: Cutting the right wire.
          - name: {es: Gestión de cierres (lockdown), en: Lockdown Control}
            covers:
              es: Cerrar un recinto a cal y canto, sector por sector.
              en: Shutting a complex tight, sector by sector.
          - name: {es: Ganzúa / cerrajería física, en: Lockpicking}
            covers:
              es: Abrir sin llave una cerradura de las de toda la vida.
              en: Opening an old-fashioned lock without its key.
