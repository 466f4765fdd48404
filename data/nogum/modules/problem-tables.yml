name: {es: Tablas, en: Tables}
order: 10
summary:
  es: Heridas, enfermedades, locura, averías y mutaciones, listas para tirar.
  en: Wounds, disease, madness, breakdowns and mutations, ready to roll.
rules:
  - es: >-
      Activa solo las que pida tu género. [Heridas graves](page:problem-tables#grievous-wounds)
      amplía las consecuencias del segundo umbral. [Enfermedad](page:problem-tables#disease) y
      [locura](page:problem-tables#madness) desgastan a quien vive en un mundo hostil.
      [Mutaciones](page:problem-tables#mutations) cambia el cuerpo para bien y para mal.
    en: >-
      Switch on only those that your genre calls for. [Grievous
      wounds](page:problem-tables#grievous-wounds) extends the consequences of the second threshold.
      [Disease](page:problem-tables#disease) and [madness](page:problem-tables#madness) wear down
      those who live in a hostile world. [Mutations](page:problem-tables#mutations) changes the body
      for better and for worse.
  - es: >-
      Con [fallos de equipo](page:problem-tables#equipment-failures), la banda de pifia se ensancha
      solo para los aparatos, y la tabla dice qué les pasa. La regla no fija cuánto se ensancha; la
      [receta 10](recipe:10) usa la banda de la Comedia negra.
    en: >-
      With [equipment failures](page:problem-tables#equipment-failures), the fumble band widens for
      gear alone, and the table says what happens to it. The rule does not set how far it widens;
      [recipe 10](recipe:10) uses Black Comedy’s band.
example:
  es: >-
    Para una campaña de asedio, la mesa activa las heridas sucias y la enfermedad, y deja fuera la
    locura porque una jugadora prefiere no tocar el tema.
  en: >-
    For a siege campaign the table switches on dirty wounds and disease, and leaves out madness
    because one player would rather not go there.
attention: low
upkeep: {es: Una consulta de vez en cuando., en: An occasional look-up.}
avoid:
  es: Acudís a ellas con cada impacto, y la acción se atasca.
  en: You turn to them on every hit, and the action stalls.
