number: 17
name:
  es: El torneo de artes marciales (gritando)
  en: The Martial Arts Tournament (Now with Screaming)
genre:
  es: >-
    Shōnen de artes marciales
  en: >-
    Martial arts shōnen
world:
  es: >-
    Luchadores que dominan el ki se miden, muy en serio, con rivales cada vez más fuertes.
  en: >-
    Fighters who have mastered ki test themselves, in deadly earnest, against ever stronger rivals.
card: realist
zoom: lethal
modules: [transformation, fatigue]
settings: [martial-arts]
items: [transformation, two-handed-energy-wave, energy-bomb]
ceiling: {physical: 5, mental: 2, social: 1, technical: 2, arcane: 5}
play:
  - es: >-
      Decidid si empezáis como maestros, con [experiencia de salida](term:starting-experience) o un
      salto en la sesión 0 (§5.2). Después, Físico y Arcano, que aquí es el ki, suben a saltos
      pactados; lo demás se queda en 1 (§3.4). Para subir en plena pelea, compra una
      [transformación](module:transformation).
    en: >-
      Decide whether to begin as masters, through [starting experience](term:starting-experience) or
      a jump at session zero (§5.2). After that, Physical and Arcane, which here is ki, rise by
      agreed jumps; the rest stay at 1 (§3.4). To rise in mid-fight, buy a
      [transformation](module:transformation).
  - es: >-
      Hay dos maneras de vencer a un igual. La rápida es un golpe de gracia, que no se esquiva o
      hace más daño: pide una Llave de un momento, preparada en la escena, o una
      [Parca](term:reaper), una vez por arco (§4.5).
    en: >-
      There are two ways to beat an equal. The quick one is a finishing blow, which cannot be dodged
      or does more damage. It takes a momentary Key, set up during the scene, or a
      [Reaper](term:reaper), once an arc (§4.5).
  - es: >-
      La lenta es esperar a que el [cansancio](module:fatigue) abra su defensa y colocar tres
      puñetazos, que hacen Daño 1 por alto que sea vuestro nivel. Tu rival intentará lo mismo, y
      puedes perder o morir (§0.7).
    en: >-
      The slow one is to wait for [fatigue](module:fatigue) to open their guard, and land three
      punches, which deal Damage 1 however high your shared level. Your rival will try the same, and
      you may lose or die (§0.7).
growth:
  - es: >-
      Ganar torneos te hace famoso, y eso da Llaves de Intimidación o Liderazgo (§4.8). La Rejilla
      alta queda para el cuerpo y el ki.
    en: >-
      Winning tournaments makes you famous, which brings Keys in Intimidation or Leadership (§4.8).
      High Grid levels are for body and ki.
example:
  es: >-
    Mei y su rival, ambas de Físico 3, llevan cinco rondas sin tocarse. En la sexta defienden ya con
    −2 por cansancio. Entra una patada de Daño 1, y a Mei le quedan dos bloques.
  en: >-
    Mei and her rival, both Physical 3, have gone five rounds without a touch. In the sixth, fatigue
    has them defending at −2. A Damage 1 kick gets through, and Mei has two blocks left.
