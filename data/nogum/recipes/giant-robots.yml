number: 18
name: {es: Robots gigantes y angustia adolescente, en: Giant Robots and Teenage Angst}
genre: {es: Mechas de instituto, en: High-school mechs}
world:
  es: >-
    La humanidad depende de unas máquinas colosales, y las máquinas, de chavales que no están bien.
  en: Humanity depends on colossal machines, and the machines on teenagers who are not all right.
zoom: lethal
other_zooms:
  - zoom: war
    when: {es: a bordo del robot, en: aboard the robot}
modules: [synchronisation]
settings: [generic]
ceiling: {physical: 4, mental: 1, social: 1, technical: 3}
play:
  - es: >-
      Llevas dos fichas. La del piloto es de nivel 1, aguanta muy poco y acusa en la barra Mental
      cada disgusto. La del robot es de nivel 4 y tiene vida propia. Al conectarte pasas a jugar con
      la segunda, y el DJ cambia de zoom hasta que te desconectes (§3.8).
    en: >-
      You keep two sheets. The pilot’s is level 1, can take very little and feels every upset on the
      Mental bar. The robot’s is level 4 and has separate health. When you link up you switch to the
      second, and the GM changes zoom until you unlink (§3.8).
growth:
  - es: >-
      El Físico 4 es de la máquina; tú sigues en 1. La autoridad de un piloto estrella o de quien
      dirige la base son Llaves de Liderazgo o Intimidación (§4.8).
    en: >-
      The Physical 4 is the machine’s; you remain at 1. The authority of a star pilot, or of whoever
      runs the base, is Keys in Leadership or Intimidation (§4.8).
example:
  es: >-
    Por la mañana, el robot de Iker encaja 2 de daño y apenas se abolla. Por la tarde, su madre no
    va a recogerlo: 1 de Daño Mental, y en Letal eso es un bloque.
  en: >-
    In the morning Iker’s robot takes 2 damage and is barely dented. In the afternoon his mother
    fails to collect him: 1 Mental Damage, and on Lethal that is a block.
