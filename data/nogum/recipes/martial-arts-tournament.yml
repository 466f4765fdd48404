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
      Un combate entre iguales dura hasta que el [cansancio](module:fatigue) abre las defensas.
      Entonces bastan tres puñetazos, de Daño 1 a cualquier nivel, para tumbar a alguien. El
      protagonista no tiene la victoria asegurada, y puede morir (§0.7).
    en: >-
      A fight between equals lasts until [fatigue](module:fatigue) opens up their defences. Then
      three punches, of Damage 1 at any level, will put someone down. A protagonist is not sure to
      win, and may die (§0.7).
  - es: >-
      Si quieres un golpe de gracia, que no se esquive o haga más daño, prepara en la escena una
      Llave de un momento o recurre, una vez por arco, a una [Parca](term:reaper) (§4.5). Para subir
      de Rejilla en plena pelea tienes que haber comprado una
      [transformación](module:transformation).
    en: >-
      For a finishing blow that cannot be dodged or does more damage, set up a momentary Key during
      the scene or call on a [Reaper](term:reaper), once an arc (§4.5). To raise your Grid in
      mid-fight, you must have bought a [transformation](module:transformation).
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
