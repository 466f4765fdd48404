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
              es: Llegar arriba mientras los demás aún desenrollan la cuerda.
              en: Reaching the top while the others are still uncoiling the rope.
          - name: {es: Natación extrema, en: Extreme Swimming}
            covers:
              es: Nadar donde cualquier otro se ahogaría.
              en: Swimming where anyone else would drown.
      - id: acrobatics
        name: {es: Acrobacia, en: Acrobatics}
        covers:
          es: >-
            Dominar tu cuerpo en el aire o en un apoyo precario. Es la Disciplina con la que se
            esquiva.
          en: >-
            Controlling your body in the air or on poor footing. This is the Discipline you dodge
            with.
        signatures:
          - name: {es: Caída controlada, en: Controlled Fall}
            covers:
              es: Caer desde muy alto y levantarte entero.
              en: Dropping a long way and getting up in one piece.
          - name: {es: Contorsionismo, en: Contortionism}
            covers:
              es: Doblarte hasta que no hay hueco ni nudo que te retenga.
              en: Bending until no gap or knot can hold you.
          - name: {es: Equilibrio extremo, en: Extreme Balance}
            covers:
              es: Andar tan tranquilo por donde apenas cabe un pie.
              en: Strolling where there is barely room for a foot.
          - name: {es: Piruetas y fintas, en: Flips and Feints}
            covers:
              es: Pelear de modo que el otro nunca sepa dónde vas a aterrizar.
              en: Fighting so that nobody knows where you will land.
          - name: {es: Parkour urbano, en: Urban Parkour}
            covers:
              es: Cruzar tapias, barandillas y tejados sin aflojar el paso.
              en: Taking walls, railings and rooftops without breaking stride.
          - name: {es: Esquiva refleja, en: Reflex Dodge}
            covers:
              es: No estar ya ahí cuando llega el ataque.
              en: No longer being there when the attack arrives.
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
              es: Pasar junto a un perro dormido sin despertarlo.
              en: Walking past a sleeping dog without waking it.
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
          es: Hacer algo con los dedos antes de que nadie lo vea.
          en: Doing something with your fingers before anyone sees it.
        signatures:
          - name: {es: Hurto sutil (pickpocket), en: Light Fingers (Pickpocket)}
            covers:
              es: Usar los bolsillos ajenos como si fueran tuyos.
              en: Using other people’s pockets as your own.
          - name: {es: Juego de naipes / trampas, en: Card Tricks / Cheating}
            covers:
              es: Hacer que salga la carta o el dado que te conviene.
              en: Making the card or the die come up your way.
          - name: {es: Desarme rápido, en: Quick Disarm}
            covers:
              es: Que el otro eche mano a su arma y descubra que ya no le sirve.
              en: Having someone reach for their weapon and find it gone or useless.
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
          es: La fuerza pura, aplicada a cosas o a personas.
          en: Sheer strength, applied to things or to people.
        signatures:
          - name: {es: Embestida / rompepuertas, en: Battering Ram / Door Breaker}
            covers:
              es: Entrar con el hombro por donde no te abren.
              en: Using your shoulder where nobody will let you in.
          - name: {es: Levantamiento pesado, en: Heavy Lifting}
            covers:
              es: Hacer tú solo el trabajo de una grúa.
              en: Doing a crane’s job by yourself.
          - name: {es: Presión / agarre mortal, en: Death Grip}
            covers:
              es: Cerrar la mano y que nadie pueda abrírtela.
              en: Closing your hand so that nobody can open it.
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
              es: Que el envenenador crea que se ha equivocado de copa.
              en: Leaving the poisoner sure that they picked the wrong cup.
          - name: {es: Inmunidad térmica / ambiental, en: Thermal / Environmental Immunity}
            covers:
              es: Aguantar donde el clima o el aire tumban a cualquiera.
              en: Lasting where the climate or the air fells anyone else.
          - name: {es: Aguante cardio-pulmonar, en: Cardio-Pulmonary Stamina}
            covers:
              es: Trabajar duro conteniendo la respiración.
              en: Working hard on a single breath.
          - name: {es: Estabilización rápida, en: Rapid Stabilisation}
            covers:
              es: Tener un cuerpo que cierra sus heridas deprisa.
              en: Having a body that closes its wounds quickly.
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
              es: Ganar una pelea a base de palanca, de pie o en el suelo.
              en: Winning a fight by leverage, standing or on the ground.
          - name: {es: Boxeo / golpes contundentes, en: Boxing / Heavy Blows}
            covers:
              es: Acabar el combate de un solo puñetazo.
              en: Ending the bout with one punch.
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
              es: Herir con un arma larga a quien aún no llega a tocarte.
              en: Using a long shaft to wound someone who cannot yet reach you.
          - name: {es: Armas de fuego ligeras, en: Light Firearms}
            covers:
              es: El tiroteo de cerca, con arma corta o subfusil.
              en: The close gunfight, with a handgun or a machine pistol.
          - name: {es: Armas de precisión / distancia, en: Precision / Ranged Weapons}
            covers:
              es: El tiro lejano y bien apuntado, con cuerda o con pólvora.
              en: The long, careful shot, by bowstring or by powder.
