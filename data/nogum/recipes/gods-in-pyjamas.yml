number: 16
name: {es: Dioses en pijama y problemas éticos, en: Gods in Pyjamas with Ethical Dilemmas}
genre: {es: Capas y mallas, en: Capes and tights}
world:
  es: >-
    Sois superhéroes, y toda una ciudad os pide cuentas de lo que salváis y de lo que rompéis.
  en: >-
    You are superheroes, and a whole city holds you to account for what you save and what you break.
bars:
  - name: {es: Reputación o Ciudad, en: Reputation or City}
    bar: mental
    own: true
modules: [custom-bars]
settings: [capes]
items: [super-strength, supersonic-flight, invulnerable-skin]
ceiling: {physical: 5, mental: 5, social: 4, technical: 5, arcane: 5}
play:
  - es: >-
      Lo que de verdad os jugáis está en una barra adicional, Reputación o Ciudad. A ella van el
      Daño Social y los destrozos de cada combate. El daño físico preocupa poco: con Físico 4 o 5 no
      se tira para nada mundano (§3.1), y una amenaza seria trae su [Llave](term:key).
    en: >-
      What is really at stake is an extra bar, Reputation or City. It takes Social Damage and the
      collateral damage of every fight. Physical harm is a small worry: at Physical 4 or 5 nothing
      mundane needs a roll (§3.1), and a serious threat brings a [Key](term:key).
  - es: >-
      Empezáis con una ficha normal y crecéis a saltos pactados. Si queréis héroes ya consagrados,
      usad la [experiencia de salida](term:starting-experience) o dad un salto en la sesión 0
      (§5.2).
    en: >-
      You start with a normal sheet and grow by agreed jumps. For established heroes, use [starting
      experience](term:starting-experience) or make a jump at session zero (§5.2).
growth:
  - es: >-
      Los techos son altos para que quepa cualquier poder. Aun así, cada héroe destaca en uno o dos
      Ámbitos, rara vez en tres, y tiene 1 en los demás (§3.4). Con Social 4 te obedecen sin tirada
      (§3.3).
    en: >-
      The ceilings are high so that any power will fit. Even so, each hero stands out in one or two
      Spheres, seldom three, and has 1 in the rest (§3.4). At Social 4 you are obeyed without a roll
      (§3.3).
example:
  es: >-
    Galerna, de Físico 4, frena sin tirar el carguero que unos piratas lanzan contra el puerto. La
    ola que levanta inunda la lonja y tres calles. El DJ apunta 2 de daño en la barra de Ciudad.
  en: >-
    Galerna, at Physical 4, needs no roll to stop the freighter that hijackers have aimed at the
    harbour. The wave she raises floods the fish market and three streets. The GM notes 2 damage on
    the City bar.
