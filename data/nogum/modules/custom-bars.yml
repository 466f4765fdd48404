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
      Decidid primero cómo se recupera la barra nueva. Si es normal, se borra entera cuando estáis a
      salvo (§6.4). Una barra de campaña, como la Humanidad de [Viper](case:viper), solo mejora con
      un remedio dentro de la historia, y lleva su propio zoom, normalmente Guerra
      ({=combat.zooms.war} puntos).
    en: >-
      First decide how the new bar recovers. An ordinary one clears completely once you are safe
      (§6.4). A campaign bar, like [Viper](case:viper)’s Humanity, improves only through a remedy
      within the story, and has its own zoom, usually War ({=combat.zooms.war} points).
  - es: >-
      Después buscad su nombre en las [tablas de problemas](page:problem-tables#named-bars), que dan
      sus efectos y dicen si es Física, Mental o Espiritual. Puede ocupar el lugar de esa barra o
      añadirse a las demás (§6.5). En todos los casos, los bloques, las casillas, los umbrales y las
      consecuencias son los de siempre.
    en: >-
      Then look up its name in the [problem tables](page:problem-tables#named-bars), which give its
      effects and say whether it is Physical, Mental or Spiritual. It may take that bar’s place or
      be added to the rest (§6.5). Blocks, boxes, thresholds and consequences always work as normal.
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
