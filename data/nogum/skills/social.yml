order: 3
name: {es: Social, en: Social}
covers:
  es: Lo que consigues de los demás.
  en: What you get from other people.
domains:
  - id: influence
    name: {es: Influencia, en: Influence}
    covers:
      es: El trato de igual a igual, que crea relaciones nuevas.
      en: Dealing as equals, which makes new relationships.
    disciplines:
      - id: persuasion
        name: {es: Persuasión, en: Persuasion}
        covers:
          es: Lograr un sí con razones, con sentimientos o con un buen trato.
          en: Getting a yes with reasons, feelings or a good bargain.
        signatures:
          - name: {es: Oratoria dialéctica, en: Dialectical Oratory}
            covers:
              es: Ganarte a un auditorio con un discurso bien armado.
              en: Carrying an audience with a well-built speech.
          - name: {es: Negociación táctica, en: Tactical Negotiation}
            covers:
              es: Cerrar un trato del que las dos partes salen contentas.
              en: Closing a bargain that leaves both sides content.
          - name: {es: Apelación moral, en: Moral Appeal}
            covers:
              es: Recordarle a alguien lo que le dicta la conciencia.
              en: Reminding someone what their conscience demands.
          - name: {es: Diplomacia de crisis, en: Crisis Diplomacy}
            covers:
              es: Hablar hasta que todos bajan las armas.
              en: Talking until everyone lowers their weapons.
          - name: {es: Alineación de intereses, en: Aligned Interests}
            covers:
              es: Hacerle ver a otro que ayudarte es ayudarse.
              en: Showing someone that helping you is helping themselves.
      - id: deception
        name: {es: Engaño, en: Deception}
        covers:
          es: Hacer creer lo que no es, de palabra o por tu aspecto.
          en: Making people believe what is not so, by word or by appearance.
        signatures:
          - name: {es: Suplantación de identidad, en: Impersonation}
            covers:
              es: Ser otra persona, incluso ante quienes la conocen.
              en: Being someone else, even to those who know them.
          - name: {es: Construcción de coartadas, en: Alibi Building}
            covers:
              es: Poder demostrar que estabas donde no estabas.
              en: Being able to prove that you were where you were not.
          - name: {es: Ofuscación verbal / gaslighting, en: Verbal Obfuscation / Gaslighting}
            covers:
              es: Conseguir que alguien desconfíe de su propia memoria.
              en: Getting someone to distrust their own memory.
          - name: {es: Falsificación documental, en: Forgery}
            covers:
              es: Hacer papeles que pasan el control, o retocar los auténticos.
              en: Making papers that pass inspection, or doctoring real ones.
          - name: {es: Distracción táctica, en: Tactical Distraction}
            covers:
              es: Montar un numerito para que todos miren hacia otro lado.
              en: Making a scene so that everyone looks the wrong way.
      - id: empathy
        name: {es: Empatía, en: Empathy}
        covers:
          es: Entender qué siente y qué pretende una persona o un animal, y saber tranquilizarlos.
          en: Understanding what a person or a beast feels and wants, and how to settle them.
        signatures:
          - name: {es: Lectura de intenciones, en: Reading Intentions}
            covers:
              es: Adivinar adónde quiere ir a parar alguien, diga lo que diga.
              en: Guessing what someone is driving at, whatever they say.
          - name: {es: Calmar los ánimos, en: Soothing Tempers}
            covers:
              es: Devolverle la calma a quien está fuera de sí.
              en: Talking someone down from panic or rage.
          - name: {es: Detección de vulnerabilidades, en: Finding Weak Spots}
            covers:
              es: Saber, tras una charla, dónde le duele a cada cual.
              en: Knowing after one chat where a person is sore.
          - name: {es: Validación emocional, en: Emotional Validation}
            covers:
              es: Hacer que alguien se sienta comprendido y se fíe de ti.
              en: Making someone feel understood, so that they confide in you.
          - name: {es: Análisis de dinámicas de grupo, en: Group Dynamics}
            covers:
              es: Ver cenar a una cuadrilla y saber por dónde se romperá.
              en: Watching a crew at dinner and knowing where it will split.
          - name: {es: Lectura corporal, en: Body Reading}
            covers:
              es: Atender a lo que dicen las manos mientras habla la boca.
              en: Heeding what the hands say while the mouth is talking.
      - id: seduction
        name: {es: Seducción, en: Seduction}
        covers:
          es: Gustar, y sacar partido de ello.
          en: Being attractive, and making use of it.
        signatures:
          - name: {es: Atracción magnética, en: Magnetic Allure}
            covers:
              es: Entrar en un sitio y que no puedan dejar de mirarte.
              en: Walking in so that nobody can look away.
          - name: {es: Encanto superficial, en: Easy Charm}
            covers:
              es: Caerle bien a cualquiera en lo que dura una copa.
              en: Getting anyone at a party to like you within one drink.
          - name: {es: Llamado de auxilio, en: Cry for Help}
            covers:
              es: Parecer tan desvalido que alguien sale en tu defensa.
              en: Seeming so helpless that someone takes your side.
          - name: {es: Flirteo táctico, en: Tactical Flirting}
            covers:
              es: Conseguir con una sonrisa lo que te negarían por escrito.
              en: Getting with a smile what you would be refused in writing.
          - name: {es: Adulación calculada, en: Calculated Flattery}
            covers:
              es: Dar con el elogio exacto que ablanda a un vanidoso.
              en: Finding the exact praise that softens a vain person.
  - id: hierarchy
    name: {es: Jerarquía, en: Hierarchy}
    covers:
      es: El trato de arriba abajo, que se apoya en relaciones que ya existen.
      en: Dealing by rank, which draws on relationships you already have.
    disciplines:
      - id: leadership
        name: {es: Liderazgo, en: Leadership}
        covers:
          es: Que te sigan, sea un pelotón o una plaza llena.
          en: Being followed, by a platoon or by a packed square.
        signatures:
          - name: {es: Arenga táctica, en: Rallying Cry}
            covers:
              es: Decir lo que los tuyos necesitan oír cuando todo va mal.
              en: Saying what your side needs to hear when it is all going wrong.
          - name: {es: Mando y disciplina, en: Command and Discipline}
            covers:
              es: Que te obedezcan a la primera, incluso bajo el fuego.
              en: Being obeyed at once, even under fire.
          - name: {es: Asignación de roles, en: Role Assignment}
            covers:
              es: Poner a cada cual en el puesto donde más rinde.
              en: Putting each person where they will do most good.
          - name: {es: Mantenimiento del orden, en: Keeping Order}
            covers:
              es: Que los tuyos sigan en su puesto cuando querrían estar en otra parte.
              en: Holding your people at their posts when they would rather be elsewhere.
          - name: {es: Inspiración por el ejemplo, en: Leading by Example}
            covers:
              es: Que a los demás les dé vergüenza quedarse atrás.
              en: Making the rest ashamed to hang back.
      - id: intimidation
        name: {es: Intimidación, en: Intimidation}
        covers:
          es: Usar el miedo para que alguien ceda o hable.
          en: Using fear to make someone yield or talk.
        signatures:
          - name: {es: Coacción física / violencia explícita, en: Physical Coercion / Open Violence}
            covers:
              es: Romper algo para que entiendan que pueden ser los siguientes.
              en: Breaking something so they grasp that they could be next.
          - name: {es: Presión fría / amenaza implícita, en: Cold Pressure / Veiled Threat}
            covers:
              es: Comentar, con toda educación, lo que sería una pena que pasara.
              en: Mentioning, most politely, what it would be a shame to see happen.
          - name: {es: Dominación escénica, en: Commanding Presence}
            covers:
              es: Achantar a otro con solo plantarte delante.
              en: Cowing someone just by standing there.
          - name: {es: Tortura psicológica, en: Psychological Torture}
            covers:
              es: Minar a un prisionero, día tras día, hasta que se rinde.
              en: Wearing a prisoner down, day after day, until they give in.
          - name: {es: Intimidación de masas, en: Mass Intimidation}
            covers:
              es: Vaciar una plaza tú solo, de puro miedo.
              en: Emptying a square on your own, by fear alone.
      - id: contacts
        name: {es: Contactos, en: Contacts}
        covers:
          es: Conocer a quien hace falta, sea cual sea el ambiente.
          en: Knowing the right person, whatever the circle.
        signatures:
          - name: {es: Red subterránea / círculos criminales, en: Underground Network / Criminal Circles}
            covers:
              es: Tener a quién llamar cuando el encargo es ilegal.
              en: Having someone to call when the job is illegal.
          - name: {es: Cúpula corporativa / institucional, en: Corporate / Institutional Elite}
            covers:
              es: Que te cojan el teléfono en la última planta.
              en: Having your calls taken on the top floor.
          - name: {es: Búsqueda de favores, en: Calling in Favours}
            covers:
              es: Tener en cada ciudad a alguien que te debe una.
              en: Having someone who owes you in every town.
          - name: {es: Red de soplones urbana, en: Street Informant Network}
            covers:
              es: Enterarte el primero gracias a quienes se pasan el día en la calle.
              en: Hearing it first from those who spend all day on the pavement.
          - name: {es: Acceso VIP / salvoconductos, en: VIP Access / Safe-Conducts}
            covers:
              es: Cruzar una puerta vedada diciendo de parte de quién vienes.
              en: Passing a closed door by saying who sent you.
      - id: resources
        name: {es: Recursos, en: Resources}
        covers:
          es: "Lo que puedes pagar: material, servicios y voluntades."
          en: "What you can pay for: kit, services and people’s cooperation."
        signatures:
          - name: {es: Inyección de capital, en: Cash Injection}
            covers:
              es: Poner hoy mismo una gran suma sobre la mesa.
              en: Putting a large sum on the table today.
          - name: {es: Logística y suministros, en: Logistics and Supply}
            covers:
              es: Hacer llegar toneladas de material adonde hacen falta.
              en: Getting tonnes of stores to where they are needed.
          - name: {es: Especulación / blanqueo, en: Speculation / Laundering}
            covers:
              es: Mover una fortuna sin que nadie sepa de dónde salió.
              en: Moving a fortune so that nobody learns where it came from.
          - name: {es: Monopolio de mercado, en: Market Monopoly}
            covers:
              es: Ser el único de la comarca que vende lo que todos necesitan.
              en: Being the only seller for miles of what everybody needs.
          - name: {es: Línea de crédito ilimitada, en: Unlimited Credit Line}
            covers:
              es: Firmar cualquier factura sin que el banco pestañee.
              en: Signing for anything without the bank blinking.
