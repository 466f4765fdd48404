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
          es: Hacer creer lo que no es, con un embuste, un timo, un disfraz o un papel bien interpretado.
          en: Making people believe what is not so, with a fib, a swindle, a costume or a part well played.
        signatures:
          - name: {es: Suplantación de identidad, en: Impersonation}
            covers:
              es: Vestir, hablar y andar como otro hasta que te toman por él.
              en: Dressing, speaking and walking like another until you are taken for them.
          - name: {es: Construcción de coartadas, en: Alibi Building}
            covers:
              es: Urdir una historia falsa que siga en pie cuando la comprueben.
              en: Weaving a false story that survives being checked.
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
              es: Saber qué quiere alguien de verdad, diga lo que diga.
              en: Knowing what someone is really after, whatever they say.
          - name: {es: Calmar los ánimos, en: Soothing Tempers}
            covers:
              es: Devolverle la calma a quien está fuera de sí.
              en: Talking someone down from panic or rage.
          - name: {es: Detección de vulnerabilidades, en: Finding Weak Spots}
            covers:
              es: Descubrir qué asusta, avergüenza o tienta a una persona.
              en: Discovering what frightens, shames or tempts a person.
          - name: {es: Validación emocional, en: Emotional Validation}
            covers:
              es: Hacer que alguien se sienta comprendido y se fíe de ti.
              en: Making someone feel understood, so that they confide in you.
          - name: {es: Análisis de dinámicas de grupo, en: Group Dynamics}
            covers:
              es: Ver en una cuadrilla al jefe, al resentido y al que cederá primero.
              en: Picking out a crew’s boss, its victim and the one who will crack first.
          - name: {es: Lectura corporal, en: Body Reading}
            covers:
              es: Cazar al vuelo el tic que delata al que miente o está nervioso.
              en: Catching the twitch that gives away a liar or a nervous guest.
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
              es: Coquetear hasta llevarte un secreto o un pequeño favor.
              en: Flirting your way to a secret or a good turn.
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
              es: Atajar un motín o una estampida antes de que empiece.
              en: Heading off a mutiny or a stampede before it starts.
          - name: {es: Inspiración por el ejemplo, en: Leading by Example}
            covers:
              es: Ir tú delante para que los demás se atrevan.
              en: Going first so that the rest dare to follow.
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
              es: Hacer retroceder a toda una turba con una sola frase.
              en: Making a whole mob step back with one sentence.
      - id: contacts
        name: {es: Contactos, en: Contacts}
        covers:
          es: Conocer a quien hace falta, en un palacio o en un tugurio.
          en: Knowing the right person, in a palace or a dive.
        signatures:
          - name: {es: Red subterránea / círculos criminales, en: Underground Network / Criminal Circles}
            covers:
              es: Saber quién compra lo robado, quién vende datos y quién alquila su pistola.
              en: Knowing who buys stolen goods, who sells secrets and who hires out a gun.
          - name: {es: Cúpula corporativa / institucional, en: Corporate / Institutional Elite}
            covers:
              es: Que te cojan el teléfono en un ministerio, una embajada o un consejo.
              en: Having your calls taken at a ministry, an embassy or a boardroom.
          - name: {es: Búsqueda de favores, en: Calling in Favours}
            covers:
              es: Encontrar a alguien que te debe una cuando necesitas techo, material o una salida.
              en: Finding someone who owes you when you need a roof, some kit or a way out.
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
