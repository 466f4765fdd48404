name: {es: Fundas, en: Sleeves}
order: 7
summary:
  es: >-
    Permite cambiar de cuerpo sin cambiar de personaje.
  en: >-
    You change bodies and keep your character.
rules:
  - es: >-
      Tus habilidades son tuyas en cualquier cuerpo, igual que la barra Mental, que aquí se llama
      Identidad, y la Espiritual, si existe. Cada cuerpo, o funda, es equipo con ficha técnica: trae
      su barra Física y su nivel de Físico en la [Rejilla](term:grid).
    en: >-
      Your skills are yours in any body, as are your Mental bar, here called Identity, and your
      Spiritual bar if there is one. Each body, or sleeve, is gear with a spec sheet: it brings its
      own Physical bar and Physical level on the [Grid](term:grid).
  - es: >-
      Con copia de seguridad y conexión, puedes cambiar de funda aunque la tuya esté fuera de
      combate. Voluntario o no, cada cambio hace {=chest.sleeve_damage} de daño a la Identidad, con
      Esq: Nula y Abs: Nula.
    en: >-
      Given a backup and a link, you can change sleeves even when yours is out of the fight. Chosen
      or not, every change deals {=chest.sleeve_damage} damage to Identity, with Dodge: None and
      Soak: None.
  - es: >-
      En una partida corta podéis pactar, al empezar, que quedarse sin Identidad cuesta la ficha. Si
      no lo pactáis, el personaje pasa por terapia y vuelve muy distinto. Un caso grave necesita
      vuestro acuerdo expreso para seguir de protagonista.
    en: >-
      In a short game you may agree at the start that losing all Identity costs the sheet. Otherwise
      the character goes into therapy and comes back much changed. A severe case needs your express
      agreement to stay a protagonist.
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
    Nadie va a cambiar de cuerpo.
  en: >-
    Nobody is going to change bodies.
