card: first-gear
fighters:
  - {id: aldara, case: aldara, guard: violence, dice: [5, 8]}
  - {id: nuno, case: nuno, guard: violence, dice: [8, 3]}
  - {id: sancha, case: sancha, guard: violence, dice: [2, 6]}
  - {id: bandit, foe: bandit, dice: [5, 1]}
  - {id: tall, foe: thug, name: {es: Largo, en: Lofty}, dice: [4, 10]}
  - {id: short, foe: thug, name: {es: Tapón, en: Stumpy}, dice: [4, 10]}
turns:
  - who: nuno
    target: tall
    modifier: -2
    dice: [5, 9]
    story:
      es: Dispara a Largo, que sigue en la otra orilla.
      en: He shoots at Lofty, who is still on the other bank.
    lesson:
      es: >-
        El blanco está lejos; de cerca, ese 5 habría bastado. El 9 azul no cuenta con esta tarjeta. Como
        el ataque falla, Largo no tira.
      en: >-
        The target is far; from nearer, that 5 would have done. The blue 9 does not count on this card.
        The attack misses, so Lofty does not roll.
  - who: aldara
    target: bandit
    dice: [7, 2, 4, 7]
    defence: dodge
    story:
      es: Usa su movimiento para plantarse al lado de la bandolera, y ataca.
      en: She uses her move to close with the bandit, and attacks.
    lesson:
      es: Da igual que 9 sea más que 6. Son dos éxitos, y el empate es para quien se defiende.
      en: It does not matter that 9 is more than 6. Both are successes, and a tie goes to the defender.
  - who: bandit
    target: aldara
    dice: [10, 4, 6, 3]
    defence: soak
    story: {es: Responde con un tajo., en: She slashes back.}
    lesson:
      es: Solo otro crítico habría parado el golpe entero. La cota de malla resta al final.
      en: Only another critical would have stopped the whole blow. The chainmail comes off last.
  - who: tall
    story:
      es: >-
        Cruza el vado. Con su movimiento queda cerca, y gasta la acción en otro para ponerse al lado de
        Nuño.
      en: >-
        He wades across. His move brings him near, and he spends his action on a second, to get close
        to Nuño.
  - who: short
    target: sancha
    dice: [8, 5, 1, 9]
    defence: dodge
    story: {es: Se echa encima de Sancha., en: He rushes Sancha.}
    lesson:
      es: "Un 1 es pifia, sume lo que sume: Sancha resbala en una piedra y se come la porra."
      en: "A 1 is a fumble whatever the total: Sancha slips on a stone, straight into the cudgel."
  - who: sancha
    target: short
    dice: [6, 6, 9, 2]
    defence: dodge
    story: {es: Lo señala con el dedo., en: She points a finger at him.}
    lesson:
      es: >-
        Con Esq: Parcial siempre pasa algo. A una ficha rápida le basta una casilla para empezar a
        tirar peor.
      en: >-
        Something always gets through Dodge: Partial. One box is enough to make a quick sheet roll worse.

  - who: nuno
    target: tall
    dice: [6, 10, 3, 3]
    defence: dodge
    story:
      es: El orden es el mismo de antes. Nuño vuelve a disparar, ahora a bocajarro.
      en: The order is the same as before. Nuño shoots again, this time point-blank.
  - who: aldara
    target: bandit
    dice: [4, 1, 2, 8]
    defence: dodge
    story: {es: Insiste., en: She presses on.}
    lesson:
      es: Llegar justo a la TN es un éxito. La segunda penalización sustituye a la primera; no se suman.
      en: Just reaching the TN is a success. The second penalty replaces the first; they do not add up.
  - who: bandit
    target: aldara
    dice: [6, 5]
    story: {es: Apenas puede con la espada., en: She can barely lift her sword.}
  - who: tall
    story:
      es: Salpica a Sancha en los ojos para ayudar a Tapón. Eso gasta su acción y no necesita tirada.
      en: He kicks water into Sancha’s eyes to help Stumpy. That takes his action, and needs no roll.
  - who: short
    target: sancha
    modifier: 1
    dice: [4, 4, 3, 7]
    defence: dodge
    story: {es: Aprovecha la ayuda., en: He makes use of the help.}
    lesson:
      es: "Sancha llena su primer bloque y apunta una consecuencia: costillas magulladas."
      en: "Sancha fills her first block, and writes down a consequence: bruised ribs."
  - who: sancha
    target: short
    dice: [5, 2, 2, 2]
    defence: soak
    story: {es: Repite el maleficio entre dientes., en: She repeats the curse through her teeth.}
    lesson:
      es: Tapón se tira al río para calmar el picor. No ha muerto, pero ya no tiene turno.
      en: Stumpy throws himself into the river to ease the itch. He is not dead, but he gets no more turns.

  - who: nuno
    target: tall
    dice: [1, 6]
    story: {es: Busca otra flecha a toda prisa., en: He snatches at another arrow.}
    lesson:
      es: "Una pifia falla y además complica las cosas: se le vuelca el carcaj en la corriente."
      en: "A fumble misses, and makes trouble too: his quiver empties into the stream."
  - who: aldara
    target: bandit
    dice: [8, 8, 7, 1]
    defence: dodge
    story: {es: Intenta rematar la faena., en: She tries to finish it.}
  - who: bandit
    leaves: true
    story:
      es: Le queda una casilla y no piensa perderla. Suelta la espada y se rinde.
      en: She has one box left, and means to keep it. She drops her sword and surrenders.
  - who: tall
    leaves: true
    story:
      es: Sin nadie que le pague, huye. No lo persiguen, así que no hay tirada.
      en: With nobody left to pay him, he flees. Nobody gives chase, so there is no roll.
