order: 1
name: {es: Físico, en: Physical}
covers:
  es: Lo que haces con el cuerpo.
  en: What you do with your body.
domains:
  - id: dexterity
    name: {es: Destreza, en: Dexterity}
    covers:
      es: Moverse con soltura y precisión.
      en: Moving nimbly and precisely.
    disciplines:
      - id: athletics
        name: {es: Atletismo, en: Athletics}
        covers:
          es: "Ir lejos o deprisa por tus propios medios: a la carrera, a nado, de un salto o pared arriba."
          en: "Getting far or fast under your own power: at a run, through water, over a gap or up a wall."
        signatures:
          - name: {es: Maratón / resistencia, en: Marathon / Endurance}
            covers:
              es: Seguir corriendo, hora tras hora, cuando los demás ya se han sentado.
              en: Still running, hour after hour, when everyone else has sat down.
          - name: {es: Salto imposible, en: Impossible Leap}
            covers:
              es: Llegar a la cornisa que queda demasiado alta o demasiado lejos.
              en: Reaching the ledge that is too high or too far away.
          - name: {es: Escalada libre, en: Free Climbing}
            covers:
              es: Subir deprisa por una pared solo con manos y pies.
              en: Going up a wall fast with nothing but hands and feet.
          - name: {es: Natación extrema, en: Extreme Swimming}
            covers:
              es: Nadar en un rápido, contra la resaca o a gran profundidad.
              en: Swimming in rapids, against an undertow or at great depth.
      - id: acrobatics
        name: {es: Acrobacia, en: Acrobatics}
        covers:
          es: Mantener el equilibrio, caer bien y apartarte de un golpe. Es la Disciplina con la que se esquiva.
          en: Keeping your footing, landing well and getting clear of a blow. This is the Discipline you dodge with.
        signatures:
          - name: {es: Caída controlada, en: Controlled Fall}
            covers:
              es: Caer desde muy alto y levantarte entero.
              en: Dropping a long way and getting up in one piece.
          - name: {es: Contorsionismo, en: Contortionism}
            covers:
              es: Colarte por un respiradero o escurrirte de unas cuerdas.
              en: Fitting through an air vent, or wriggling free of ropes.
          - name: {es: Equilibrio extremo, en: Extreme Balance}
            covers:
              es: Caminar por un alero o un cable como por la acera.
              en: Walking a gutter or a wire as though it were a pavement.
          - name: {es: Piruetas y fintas, en: Flips and Feints}
            covers:
              es: Volteretas que te cambian de sitio en una pelea y descolocan al otro.
              en: Somersaults that turn you round in a fight and leave the other side guessing.
          - name: {es: Parkour urbano, en: Urban Parkour}
            covers:
              es: Cruzar tapias, barandillas y tejados sin aflojar el paso.
              en: Taking walls, railings and rooftops without breaking stride.
          - name: {es: Esquiva refleja, en: Reflex Dodge}
            covers:
              es: Echarte a un lado o tras un parapeto justo antes del golpe o del tiro.
              en: Throwing yourself aside or behind something just before the blow or shot.
      - id: stealth
        name: {es: Sigilo, en: Stealth}
        covers:
          es: Que nadie te vea ni te oiga.
          en: Going unseen and unheard.
        signatures:
          - name: {es: Camuflaje en sombras, en: Shadow Cloak}
            covers:
              es: Avanzar por donde no llegan la luz ni las miradas.
              en: Advancing where neither light nor eyes reach.
          - name: {es: Movimiento silencioso, en: Silent Movement}
            covers:
              es: Pisar tarima, chapa o cristales rotos sin que suenen.
              en: Crossing floorboards, sheet steel or broken bottles without a sound.
          - name: {es: Mimetismo / cobertura, en: Mimicry / Cover}
            covers:
              es: Quedarte tan quieto que pasas por parte del paisaje.
              en: Holding so still that you pass for part of the view.
          - name: {es: Rastro cero, en: Zero Trace}
            covers:
              es: Irte de un sitio sin que un rastreador ni su perro sepan que estuviste.
              en: Leaving a place so that neither a tracker nor their dog can tell you were there.
          - name: {es: Infiltración en sombras, en: Shadowing}
            covers:
              es: Ir a pocos pasos de alguien sin que se gire.
              en: Staying a few paces behind someone who never turns round.
      - id: sleight-of-hand
        name: {es: Juego de manos, en: Sleight of Hand}
        covers:
          es: "Dedos más rápidos que la vista: carteras ajenas, prestidigitación, un nudo en un segundo."
          en: "Fingers quicker than the eye: other people’s wallets, conjuring, a knot in a second."
        signatures:
          - name: {es: Hurto sutil (pickpocket), en: Light Fingers (Pickpocket)}
            covers:
              es: Sacar algo de un bolsillo ajeno, o dejarlo dentro.
              en: Taking something out of a stranger’s pocket, or leaving it there.
          - name: {es: Juego de naipes / trampas, en: Card Tricks / Cheating}
            covers:
              es: Hacer que salga la carta o el dado que te conviene.
              en: Making the card or the die come up your way.
          - name: {es: Desarme rápido, en: Quick Disarm}
            covers:
              es: Quitarle el arma a un despistado, o dejársela inservible.
              en: Relieving a distracted guard of a weapon, or leaving it useless.
          - name: {es: Ocultamiento en cuerpo, en: Body Concealment}
            covers:
              es: Pasar un cacheo con una ganzúa o una navaja encima.
              en: Getting through a pat-down with a pick or a blade on you.
  - id: vigour
    name: {es: Vigor, en: Vigour}
    covers:
      es: Tener fuerza y aguantar.
      en: Being strong, and lasting.
    disciplines:
      - id: might
        name: {es: Potencia, en: Might}
        covers:
          es: "Fuerza pura: cargar con algo, echarlo abajo o llevarte a alguien por delante."
          en: "Sheer strength: carrying a load, smashing a way in or bowling someone over."
        signatures:
          - name: {es: Embestida / rompepuertas, en: Battering Ram / Door Breaker}
            covers:
              es: Abrirte paso con el hombro por una puerta, un tabique o una barricada.
              en: Shouldering through a door, a partition or a barricade.
          - name: {es: Levantamiento pesado, en: Heavy Lifting}
            covers:
              es: Alzar una viga o un coche, y mantenerlo en vilo.
              en: Getting a girder or a car off the ground and keeping it there.
          - name: {es: Presión / agarre mortal, en: Death Grip}
            covers:
              es: Apretar hasta que el otro no se mueve, no respira o te suelta.
              en: Squeezing until the other stops moving, stops breathing or lets go.
          - name: {es: Lanzamiento de pesados, en: Heavy Throw}
            covers:
              es: Convertir un barril o un banco en munición.
              en: Turning a barrel or a bench into ammunition.
          - name: {es: Proeza estructural, en: Structural Feat}
            covers:
              es: Hacer de puntal mientras los demás salen del derrumbe.
              en: Serving as a pit prop while the others escape the cave-in.
      - id: fortitude
        name: {es: Entereza, en: Fortitude}
        covers:
          es: "Lo que tu cuerpo soporta: fatiga, dolor, fiebre, veneno. Es la Disciplina con la que se aguanta un golpe."
          en: "What your body can bear: fatigue, pain, fever, venom. This is the Discipline you soak a blow with."
        signatures:
          - name: {es: Tolerancia al dolor, en: Pain Tolerance}
            covers:
              es: Que ni las heridas ni el tormento te hagan rendir menos.
              en: Not letting injury or torment drag your efforts down.
          - name: {es: Resistencia a toxinas, en: Toxin Resistance}
            covers:
              es: Seguir en pie tras la copa envenenada, el narcótico o el gas.
              en: Staying upright after the poisoned cup, the sedative or the gas.
          - name: {es: Inmunidad térmica / ambiental, en: Thermal / Environmental Immunity}
            covers:
              es: Sobrevivir a la ventisca, al horno o al aire enrarecido.
              en: Outlasting a blizzard, a furnace or thin air.
          - name: {es: Aguante cardio-pulmonar, en: Cardio-Pulmonary Stamina}
            covers:
              es: Trabajar duro conteniendo la respiración.
              en: Working hard on a single breath.
          - name: {es: Estabilización rápida, en: Rapid Stabilisation}
            covers:
              es: Dejar de sangrar pronto y reponerte antes que nadie.
              en: Clotting early and being back on your feet before anyone else.
          - name: {es: Bloqueo y absorción, en: Block and Absorb}
            covers:
              es: Encajar puñetazos y patadas donde menos duelen.
              en: Taking punches and kicks where they hurt least.
      - id: brawling
        name: {es: Pelea, en: Brawling}
        covers:
          es: Luchar con los puños, con las garras o con lo primero que pilles.
          en: Fighting with fists, with claws or with whatever you can grab.
        signatures:
          - name: {es: Proyecciones y llaves, en: Throws and Locks}
            covers:
              es: Aprovechar el impulso ajeno para tirar al otro o retorcerle un brazo.
              en: Borrowing a foe’s momentum to floor them or twist an arm.
          - name: {es: Boxeo / golpes contundentes, en: Boxing / Heavy Blows}
            covers:
              es: Buscar el K. O. con puños y codos.
              en: Going for the knockout with knuckle and elbow.
          - name: {es: Pelea callejera / sucia, en: Street / Dirty Fighting}
            covers:
              es: "Arena a los ojos, dientes y rodillazos: todo lo que un árbitro prohibiría."
              en: "Sand in the eyes, teeth and knees: everything a referee would forbid."
          - name: {es: Sumisión táctica, en: Tactical Submission}
            covers:
              es: Reducir a alguien, o dejarlo inconsciente, sin lesionarlo.
              en: Restraining someone, or putting them out, and leaving them uninjured.
      - id: weapons
        name: {es: Armas, en: Weapons}
        covers:
          es: "Luchar con algo fabricado para ello, de cerca o de lejos: espadas, mazas, arcos, fusiles."
          en: "Fighting with something built for it, near or far: swords, maces, bows, guns."
        signatures:
          - name: {es: Hojas cortas / dagas, en: Short Blades / Daggers}
            covers:
              es: El acero ligero y veloz, del puñal a la katana.
              en: Light, quick steel, from the stiletto to the katana.
          - name: {es: Armas contundentes / pesadas, en: Blunt / Heavy Weapons}
            covers:
              es: "Todo lo que hiere por su peso: el hacha, el mazo, el espadón."
              en: "Whatever wounds by its weight: the axe, the maul, the claymore."
          - name: {es: Armas de asta, en: Polearms}
            covers:
              es: Tener al enemigo a raya con una pica, una alabarda o un bordón.
              en: Keeping the enemy at bay with a pike, a halberd or a quarterstaff.
          - name: {es: Armas de fuego ligeras, en: Light Firearms}
            covers:
              es: El tiroteo de cerca, con arma corta o subfusil.
              en: The close gunfight, with a handgun or a machine pistol.
          - name: {es: Armas de precisión / distancia, en: Precision / Ranged Weapons}
            covers:
              es: El tiro lejano, sea con mira telescópica, con arco, con ballesta o con munición pesada.
              en: The long shot, whether by scope, bow, crossbow or heavy round.
