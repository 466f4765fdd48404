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
      Daño Social y los destrozos de cada combate. El daño físico preocupa poco: con Físico 4 o 5
      casi nada de lo mundano pide tirada (§3.1), y una amenaza seria trae su [Llave](term:key).
    en: >-
      What is really at stake is an extra bar, Reputation or City. It takes Social Damage and the
      collateral damage of every fight. Physical harm is a small worry: at Physical 4 or 5 hardly
      anything mundane needs a roll (§3.1), and a serious threat brings a [Key](term:key).
  - es: >-
      Empezáis con una ficha normal y crecéis a saltos pactados. Si queréis héroes ya consagrados,
      usad la [experiencia de salida](term:starting-experience) o dad un salto en la sesión 0
      (§5.2).
    en: >-
      You start with a normal sheet and grow by agreed jumps. For established heroes, use [starting
      experience](term:starting-experience) or make a jump at session zero (§5.2).
growth:
  - es: >-
      Elige uno o dos Ámbitos, rara vez tres, para tus poderes, y deja los demás en 1 (§3.4). Vale
      cualquiera, incluso Social, donde el nivel 4 hace que te obedezcan sin tirada (§3.3).
    en: >-
      Pick one or two Spheres for your powers, seldom three, and leave the rest at 1 (§3.4). Any
      will do, even Social, where level 4 has you obeyed without a roll (§3.3).
example:
  es: >-
    Galerna, de Físico 4, frena sin tirar el carguero que unos piratas lanzan contra el puerto. La
    ola que levanta inunda la lonja y tres calles. El DJ apunta 2 de daño en la barra de Ciudad.
  en: >-
    Galerna, at Physical 4, needs no roll to stop the freighter that hijackers have aimed at the
    harbour. The wave she raises floods the fish market and three streets. The GM notes 2 damage on
    the City bar.
