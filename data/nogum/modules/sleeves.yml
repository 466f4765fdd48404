name: {es: Fundas, en: Sleeves}
order: 7
summary:
  es: >-
    Permite cambiar de cuerpo sin cambiar de personaje.
  en: >-
    You change bodies and keep your character.
rules:
  - es: >-
      Tu cuerpo es una funda: se anota como equipo y tiene su propia ficha técnica. Con ella cambian
      la barra Física y el nivel de Físico en la [Rejilla](term:grid). Conservas las habilidades, la
      barra Mental, que aquí se llama Identidad, y la Espiritual, si existe en ese mundo.
    en: >-
      Your body is a sleeve: a piece of gear with its own spec sheet. The Physical bar and the
      Physical level on the [Grid](term:grid) go with it. You keep your skills, your Mental bar,
      here called Identity, and your Spiritual bar if the world has one.
  - es: >-
      Cada cambio de funda hace {=chest.sleeve_damage} de daño a la Identidad, con Esq: Nula y Abs:
      Nula. Si tu funda queda fuera de combate y tienes copia de seguridad y conexión, despiertas en
      otra y recibes ese mismo daño.
    en: >-
      Every change of sleeve deals {=chest.sleeve_damage} damage to Identity, with Dodge: None and
      Soak: None. If your sleeve is put out of the fight and you have a backup and a link, you wake
      in another and take that same damage.
  - es: >-
      Perder toda la Identidad no retira al personaje: pasa por terapia y vuelve muy cambiado. En
      los casos graves, solo sigue siendo protagonista si lo acordáis expresamente. La ficha se
      pierde únicamente en partidas cortas que lo hayan pactado al empezar.
    en: >-
      Losing all your Identity does not retire the character, who goes through therapy and comes
      back much changed. A severe case stays a protagonist only if you expressly agree on it. The
      sheet is lost only in a short game where that was settled at the start.
example:
  es: >-
    Teo deja su cuerpo de oficinista y alquila uno de minero, de Físico 2. Marca 1 en Identidad y
    estrena barra Física. Su Sigilo sigue en +2: la habilidad es suya, no de la funda.
  en: >-
    Teo leaves his office worker’s body and hires a miner’s, with Physical 2. He marks 1 on Identity
    and starts a fresh Physical bar. His Stealth is still +2: the skill is his, not the sleeve’s.
attention: high
upkeep:
  es: >-
    Cada cuerpo necesita su ficha técnica, y cada cambio, un apunte en Identidad.
  en: >-
    Each body needs a spec sheet, and each change a mark on Identity.
avoid:
  es: >-
    Nadie va a cambiar de cuerpo: sobra el papeleo.
  en: >-
    Nobody is going to change bodies, so the paperwork is wasted.
