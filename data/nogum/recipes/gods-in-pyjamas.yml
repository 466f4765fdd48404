number: 16
name: {es: Dioses en pijama y problemas éticos, en: Gods in Pyjamas with Ethical Dilemmas}
genre: {es: Capas y mallas, en: Capes and tights}
world:
  es: >-
    Parar un tren es lo fácil. Lo difícil es todo lo demás: la prensa, los vecinos y tu vida
    privada.
  en: >-
    Stopping a train is the easy part. The hard part is everything else: the press, the neighbours
    and your private life.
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
      A Físico 4 o 5, lo cotidiano se resuelve sin dados (§3.1), y un villano solo es peligroso si
      trae una [Llave](term:key) contra ti. Lo que de verdad puedes perder está en la barra de
      Reputación o Ciudad: ahí van el Daño Social y los destrozos de cada combate.
    en: >-
      At Physical 4 or 5, everyday matters are settled without dice (§3.1), and a villain is
      dangerous only with a [Key](term:key) against you. What you can really lose is on the
      Reputation or City bar: Social Damage goes there, as does the wreckage from each fight.
  - es: >-
      La ficha inicial es la normal y sube a saltos que acuerda la mesa. Si queréis veteranos desde
      el primer día, dad [experiencia de salida](term:starting-experience) o uno de esos saltos en
      la sesión 0 (§5.2).
    en: >-
      The starting sheet is the normal one, and rises in jumps that the table agrees. If you want
      veterans from day one, grant [starting experience](term:starting-experience) or one of those
      jumps at session zero (§5.2).
growth:
  - es: >-
      Cabe casi cualquier poder, pero no en la misma persona: un héroe destaca en uno o dos Ámbitos,
      rara vez en tres, y es un 1 en los otros (§3.4). Social 4 significa que tus órdenes se cumplen
      sin tirada, como las de una deidad (§3.3).
    en: >-
      Almost any power fits, but not in the same person: a hero excels in one or two Spheres, rarely
      three, and is a 1 in the others (§3.4). Social 4 means that your orders are carried out with
      no roll, like a deity’s (§3.3).
example:
  es: >-
    Centella detiene el furgón sin tirar, pero lo estampa contra el mercado y marca Ciudad. En la
    rueda de prensa es Social 1, igual que la periodista que la espera.
  en: >-
    Starflash stops the van without a roll, but slams it into the market and marks City. At the
    press conference she is Social 1, just like the reporter who is waiting for her.
