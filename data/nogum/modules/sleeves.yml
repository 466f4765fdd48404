name: {es: Fundas, en: Sleeves}
order: 7
summary:
  es: El cuerpo es una pieza de equipo, y se puede cambiar.
  en: Your body is a piece of gear, and can be swapped.
rules:
  - es: >-
      La ficha se parte en dos. Tú conservas las habilidades y las barras Mental y Espiritual, si
      esta existe. El cuerpo, o funda, figura entre tu equipo con ficha técnica propia, y suyos son
      la barra Física y el nivel de Físico en la [Rejilla](term:grid).
    en: >-
      The sheet splits in two. You keep your skills and your Mental bar, and the Spiritual one if it
      exists. The body, or sleeve, is listed among your gear with a spec sheet to itself, and it
      owns the Physical bar and your Physical level on the [Grid](term:grid).
  - es: >-
      La barra Mental pasa a llamarse Identidad, y cada cambio de funda le hace
      {=chest.sleeve_damage} de daño, sin esquiva ni absorción. Si tu funda queda fuera de combate y
      dispones de copia y de conexión, despiertas en otra pagando ese mismo precio.
    en: >-
      The Mental bar is renamed Identity, and each change of sleeve deals it {=chest.sleeve_damage}
      damage, with no dodge and no soak. If your sleeve is put out of the fight and you have both a
      backup and a link, you wake in another at that same price.
  - es: >-
      Agotar la Identidad no retira al personaje: vuelve tras una terapia, muy cambiado. En los
      casos graves, sigue de protagonista solo si lo acordáis expresamente. Perder la ficha queda
      para partidas cortas que lo hayan pactado desde el principio.
    en: >-
      Running out of Identity does not retire the character, who comes back from therapy much
      changed. In severe cases they remain a protagonist only by your express agreement. Losing the
      sheet is for short games that agreed to it at the outset.
example:
  es: >-
    Teo deja su cuerpo de oficinista y alquila uno de minero, de Físico 2. Marca 1 en Identidad y
    estrena barra Física. Su Sigilo sigue en +2: eso lo sabe él, no la funda.
  en: >-
    Teo leaves his office worker’s body and hires a miner’s, with Physical 2. He marks 1 on Identity
    and starts a fresh Physical bar. His Stealth is still +2: he knows that, not the sleeve.
attention: high
upkeep:
  es: Cada cuerpo necesita sus propios datos, y cada mudanza toca la Identidad.
  en: Every body needs its own figures, and every move touches Identity.
avoid:
  es: >-
    Todos van a conservar el cuerpo con el que empezaron: sería papeleo inútil.
  en: >-
    Everyone is going to keep the body they began with: it would be idle paperwork.
