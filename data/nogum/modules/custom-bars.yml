name: {es: Barras propias, en: Custom bars}
order: 15
summary:
  es: >-
    Dan casillas a lo que tu género teme perder: el honor, la fama, la humanidad.
  en: >-
    They give boxes to what your genre fears losing: honour, fame, humanity.
rules:
  - es: >-
      Puedes cambiarle el nombre a la barra Física, la Mental o la Espiritual, o añadir otra (§6.5).
      Se llame como se llame, tiene los bloques, umbrales y consecuencias de siempre, y se recupera
      entera al poneros a salvo (§6.4). Las [tablas de problemas](page:problem-tables#named-bars)
      dicen de cuál depende cada nombre y qué secuelas deja.
    en: >-
      You can rename the Physical, Mental or Spiritual bar, or add another (§6.5). Whatever its
      name, it has the usual blocks, thresholds and consequences, and it recovers in full once you
      reach safety (§6.4). The [problem tables](page:problem-tables#named-bars) say which bar each
      name depends on and what marks it leaves.
  - es: >-
      La excepción es la barra de campaña, pensada para un deterioro lento. Tiene un zoom aparte,
      por lo general Guerra ({=combat.zooms.war} puntos), y ponerse a salvo no la repara: hace falta
      un remedio dentro de la historia, como un tratamiento o extirpar un implante. Cruzar sus
      umbrales deja las secuelas normales. Así funciona la Humanidad de [Viper](case:viper).
    en: >-
      The exception is a campaign bar, meant for a slow decline. It has a separate zoom, as a rule
      War ({=combat.zooms.war} points), and safety does not mend it: that takes a remedy within the
      story, such as treatment or having an implant removed. Crossing its thresholds leaves the
      normal marks. This is how [Viper](case:viper)’s Humanity works.
example:
  es: >-
    En una campaña de espías añadís Tapadera. Cada desliz tacha casillas. Como la queréis de
    campaña, no se arregla al volver al piso franco, sino con papeles nuevos y un cambio de ciudad.
  en: >-
    In a spy campaign you add Cover. Every slip marks boxes. As you want it to be a campaign bar, it
    is mended not by getting back to the safe house but by new papers and a change of city.
attention: some
upkeep:
  es: Es otra fila de casillas de la que estar pendiente.
  en: It is one more row of boxes to watch.
avoid:
  es: Lo que mide no sale nunca en la partida, y solo ocupa sitio.
  en: What it measures never comes up in play, so it only takes up room.
