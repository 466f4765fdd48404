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
      Hay tablas de [heridas graves](page:problem-tables#grievous-wounds), que amplían las
      consecuencias del segundo umbral Físico, de [enfermedad](page:problem-tables#disease), de
      [locura](page:problem-tables#madness) y de [mutaciones](page:problem-tables#mutations). Cada
      una dice para qué géneros sirve.
    en: >-
      There are tables for [grievous wounds](page:problem-tables#grievous-wounds), which add to the
      consequences of the second Physical threshold, and for [disease](page:problem-tables#disease),
      [madness](page:problem-tables#madness) and [mutations](page:problem-tables#mutations). Each
      says which genres it suits.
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
    Las consultáis a cada golpe.
  en: >-
    You look them up at every hit.
