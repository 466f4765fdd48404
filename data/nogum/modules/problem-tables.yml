name: {es: Tablas, en: Tables}
order: 10
summary:
  es: >-
    Percances listos para tirar, según el género.
  en: >-
    Ready-made troubles to roll for, by genre.
rules:
  - es: >-
      Ninguna tabla es obligatoria. Activad por separado las que pida vuestro género.
    en: >-
      No table is compulsory. Switch on, one by one, those that your genre needs.
  - es: >-
      La de [locura](page:problem-tables#madness) es para partidas que se toman en serio la barra
      Mental. La de [enfermedad](page:problem-tables#disease), para asedios, viajes, supervivencia y
      campañas históricas. La [receta 2](recipe:2) emplea las dos.
    en: >-
      [Madness](page:problem-tables#madness) is for games that take the Mental bar seriously.
      [Disease](page:problem-tables#disease) is for sieges, journeys, survival and historical
      campaigns. [Recipe 2](recipe:2) uses both.
  - es: >-
      Las [mutaciones](page:problem-tables#mutations) alteran el cuerpo, y encajan en el horror
      corporal, el postapocalipsis y los mundos donde la magia se paga cara. Las [heridas
      graves](page:problem-tables#grievous-wounds) amplían las consecuencias del segundo umbral
      Físico y sirven para cualquier género.
    en: >-
      [Mutations](page:problem-tables#mutations) alter the body, and fit body horror, the
      post-apocalypse and worlds where magic comes dear. [Grievous
      wounds](page:problem-tables#grievous-wounds) add to the consequences of the second Physical
      threshold, in any genre.
  - es: >-
      Con los [fallos de equipo](page:problem-tables#equipment-failures), la banda de pifia se
      amplía solo cuando usas equipo; si pifias, tiras en la tabla. El módulo no fija cuánto se
      amplía. La [receta 10](recipe:10) usa la banda de Comedia negra.
    en: >-
      With [equipment failures](page:problem-tables#equipment-failures), the fumble band widens for
      gear alone, and such a fumble sends you to the table. The module does not say how much wider.
      [Recipe 10](recipe:10) uses Black Comedy’s band.
example:
  es: >-
    Para una campaña de asedio, la mesa activa las heridas sucias y la enfermedad, y deja fuera la
    locura porque una jugadora prefiere no tocar el tema.
  en: >-
    For a siege campaign the table switches on dirty wounds and disease, and leaves out madness
    because one player would rather not go there.
attention: low
upkeep:
  es: >-
    De vez en cuando hay que tirar en una tabla.
  en: >-
    Now and then someone rolls on a table.
avoid:
  es: >-
    Las consultáis a cada golpe y las escenas se eternizan.
  en: >-
    You look them up at every hit, and scenes slow to a crawl.
