number: 18
name: {es: Robots gigantes y angustia adolescente, en: Giant Robots and Teenage Angst}
genre: {es: Mechas de instituto, en: High-school mechs}
world:
  es: >-
    El mundo está en peligro y sus mechas los pilotan unos escolares que ya tenían bastante con lo
    suyo.
  en: >-
    The world is in danger, and its mechas are piloted by schoolchildren who had troubles enough
    already.
zoom: lethal
other_zooms:
  - zoom: war
    when: {es: a bordo del robot, en: aboard the robot}
modules: [synchronisation]
settings: [generic]
ceiling: {physical: 4, mental: 1, social: 1, technical: 3}
play:
  - es: >-
      Llevas dos fichas, unidas por la [Sincronización](module:synchronisation) (§3.8). Mientras
      estás conectado juegas con la del robot, que es de nivel 4 y tiene su propia vida, en zoom
      Guerra ({=combat.zooms.war} puntos). El DJ se encarga de cambiar el zoom.
    en: >-
      You keep two sheets, joined by [Synchronisation](module:synchronisation) (§3.8). While linked
      you play the robot’s, which is level 4 and has its own health, on the War zoom
      ({=combat.zooms.war} points). The GM sees to the change of zoom.
  - es: >-
      Al desconectarte vuelves a la del piloto: nivel 1 y zoom Letal. Sus dramas personales dañan la
      barra Mental.
    en: >-
      Once unlinked you go back to the pilot’s: level 1, Lethal zoom. Personal drama damages the
      pilot’s Mental bar.
growth:
  - es: >-
      El Físico 4 es del robot; el piloto no pasa de 1. Los galones y el prestigio le dan Llaves de
      Liderazgo o de Intimidación (§4.8).
    en: >-
      The Physical 4 is the robot’s, and the pilot never gets past 1. Rank and prestige bring Keys
      in Leadership or Intimidation (§4.8).
example:
  es: >-
    Por la mañana, el robot de Iker encaja 2 de daño y apenas se abolla. Por la tarde, su madre no
    va a recogerlo: 1 de Daño Mental, y en Letal eso es un bloque.
  en: >-
    In the morning Iker’s robot takes 2 damage and is barely dented. In the afternoon his mother
    fails to collect him: 1 Mental Damage, and on Lethal that is a block.
