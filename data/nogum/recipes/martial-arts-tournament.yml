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
      El tono es neutro y grave: un protagonista puede perder, e incluso morir (§0.7). Dos niveles
      iguales se anulan, por altos que sean, así que un puñetazo sigue haciendo Daño 1 y llena un
      bloque de los tres. Los empates favorecen al defensor y alargan el combate, hasta que lo
      decide el [cansancio](module:fatigue).
    en: >-
      The tone is neutral and grave: a protagonist can lose, and even die (§0.7). Equal levels
      cancel out, however high they are, so a punch still deals Damage 1 and fills one block of the
      three. Ties favour the defender and draw the fight out, until [fatigue](module:fatigue)
      decides it.
  - es: >-
      Si quieres un golpe de gracia, prepara en la escena una Llave de un momento o recurre, una vez
      por arco, a una [Parca](term:reaper) (§4.5). No hay otra forma de anular la esquiva ni de
      subir el daño. Para subir de Rejilla en plena pelea tienes que haber comprado una
      [transformación](module:transformation).
    en: >-
      If you want a finishing blow, set up a momentary Key during the scene or call on a
      [Reaper](term:reaper), once an arc (§4.5). Nothing else will cancel the dodge or raise the
      damage. To raise your Grid in mid-fight, you must have bought a
      [transformation](module:transformation).
  - es: >-
      Físico y Arcano, que aquí es el ki, suben a saltos pactados; los demás Ámbitos se quedan en 1
      (§3.4). Para empezar como maestros, usad la [experiencia de salida](term:starting-experience)
      o dad un salto en la sesión 0 (§5.2).
    en: >-
      Physical and Arcane, which here is ki, rise by agreed jumps; the other Spheres stay at 1
      (§3.4). To begin as masters, use [starting experience](term:starting-experience) or make a
      jump at session zero (§5.2).
growth:
  - es: >-
      En la práctica, ni el cuerpo ni el ki tienen tope. En lo demás apenas te apartas de lo humano,
      y por muy popular que seas, eso son Llaves de Intimidación o Liderazgo (§4.8).
    en: >-
      In practice, neither body nor ki has a limit. In all else you stay close to human, and
      popularity comes down to Keys in Intimidation or Leadership (§4.8).
example:
  es: >-
    Mei y su rival, ambas de Físico 3, llevan cinco rondas sin tocarse. En la sexta defienden ya con
    −2 por cansancio. Entra una patada de Daño 1, y a Mei le quedan dos bloques.
  en: >-
    Mei and her rival, both Physical 3, have gone five rounds without a touch. In the sixth, fatigue
    has them defending at −2. A Damage 1 kick gets through, and Mei has two blocks left.
