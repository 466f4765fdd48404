name: {es: Barras propias, en: Custom bars}
order: 15
summary:
  es: >-
    Miden una pérdida propia del género. Las recetas usan Corrupción, Honor, Humanidad, Identidad,
    Reputación, Sed y Sombra.
  en: >-
    They track a loss peculiar to the genre. The recipes use Corruption, Honour, Humanity, Identity,
    Reputation, Shadow and Thirst.
rules:
  - es: >-
      Podéis cambiarle el nombre a la barra Física, la Mental o la Espiritual, o añadir una más
      (§6.5). Funciona como cualquier otra: tiene bloques, casillas, umbrales y consecuencias, y se
      recupera entera cuando estáis a salvo (§6.4). Las [tablas de
      problemas](page:problem-tables#named-bars) dicen de qué barra depende cada nombre y qué
      efectos tiene.
    en: >-
      You may rename the Physical, Mental or Spiritual bar, or add another (§6.5). It works like any
      other: it has blocks, boxes, thresholds and consequences, and clears completely once you are
      safe (§6.4). The [problem tables](page:problem-tables#named-bars) say which bar each name
      depends on, and what its effects are.
  - es: >-
      Para un desgaste lento, convertidla en barra de campaña. Lleva su propio zoom, normalmente
      Guerra ({=combat.zooms.war} puntos), y sus umbrales dejan las consecuencias de siempre. Estar
      a salvo no la recupera: hace falta un remedio dentro de la historia. Así es la Humanidad de
      [Viper](case:viper).
    en: >-
      For a slow decline, make it a campaign bar. It has its own zoom, usually War
      ({=combat.zooms.war} points), and its thresholds bring consequences as normal. Being safe does
      not clear it; that takes a remedy within the story. [Viper](case:viper)’s Humanity is such a
      bar.
example:
  es: >-
    En una campaña de espías añadís Tapadera. Cada desliz tacha casillas. Como la queréis de
    campaña, no se arregla al volver al piso franco, sino con papeles nuevos y un cambio de ciudad.
  en: >-
    In a spy campaign you add Cover. Every slip marks boxes. As you want it to be a campaign bar, it
    is mended not by getting back to the safe house but by new papers and a change of city.
attention: some
upkeep:
  es: >-
    Hay una barra más que vigilar.
  en: >-
    There is one more bar to watch.
avoid:
  es: >-
    Lo que mide no sale nunca en la partida.
  en: >-
    What it measures never comes up in play.
