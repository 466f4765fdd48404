number: 17
name:
  es: El torneo de artes marciales (gritando)
  en: The Martial Arts Tournament (Now with Screaming)
genre: {es: Shōnen sucio, en: Gritty shōnen}
world:
  es: >-
    Siempre hay un rival más fuerte, y siempre se le responde entrenando y anunciando la técnica a
    pleno pulmón.
  en: >-
    There is always a stronger rival, and the answer is always to train and to announce your
    technique at the top of your voice.
card: realist
zoom: lethal
modules: [transformation, fatigue]
settings: [martial-arts]
items: [transformation, two-handed-energy-wave, energy-bomb]
ceiling: {physical: 5, mental: 2, social: 1, technical: 2, arcane: 5}
play:
  - es: >-
      El tono es serio: los héroes pueden ser derrotados, e incluso morir. Dos luchadores del mismo
      nivel, por alto que sea, pelean como dos personas normales, a Daño 1 el puñetazo. El empate es
      del defensor, de modo que hay muchos intercambios y pocos impactos, y cada impacto llena un
      bloque. El Cansancio evita que aquello se eternice.
    en: >-
      The tone is serious: heroes can be beaten, and even die. Two fighters of the same level,
      however high, fight like two ordinary people, at Damage 1 a punch. A tie is the defender’s, so
      there are many exchanges and few hits, and each hit fills a block. Fatigue stops it going on
      for ever.
  - es: >-
      Los ataques definitivos están racionados. Uno más dañino o imposible de esquivar ha de ganarse
      en la escena, como Llave de un momento, o ser una [Parca](term:reaper) que se usa una vez por
      arco (§4.5). Las transformaciones suben tu nivel en mitad del combate, y hay que comprarlas.
    en: >-
      Finishing moves are rationed. One that hits harder or cannot be dodged must be earned in the
      scene, as a momentary Key, or be a [Reaper](term:reaper) used once an arc (§4.5).
      Transformations raise your level in mid-fight, and must be bought.
  - es: >-
      Los saltos que acuerde la mesa van al Físico y al ki, que es el Arcano; los otros Ámbitos
      suelen seguir en 1 (§3.4). Para empezar siendo maestros, usad [experiencia de
      salida](term:starting-experience) o conceded un salto en la sesión 0 (§5.2).
    en: >-
      The jumps that the table agrees go to Physical and to ki, which is Arcane; the other Spheres
      tend to remain at 1 (§3.4). To begin as masters, use [starting
      experience](term:starting-experience) or grant a jump at session zero (§5.2).
growth:
  - es: >-
      Cuerpo y ki crecen casi sin límite; fuera del tatami eres alguien corriente. Ser el ídolo del
      público son Llaves de Liderazgo o Intimidación (§4.8).
    en: >-
      Body and ki grow almost without limit; off the mat you are nobody special. Being the crowd’s
      idol is Keys in Leadership or Intimidation (§4.8).
example:
  es: >-
    Mei y su rival, ambas de Físico 3, llevan cinco rondas sin tocarse. En la sexta defienden ya con
    −2 por cansancio. Entra una patada de Daño 1, y a Mei le quedan dos bloques.
  en: >-
    Mei and her rival, both Physical 3, have gone five rounds without a touch. In the sixth, fatigue
    has them defending at −2. A Damage 1 kick gets through, and Mei has two blocks left.
