title:
  es: Llaves del Técnico
  en: Technical Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Dónde se acaba, en: Where it stops}
rows:
  - cells:
      - "2"
      - es: Un enjambre de drones sustituye a una cuadrilla.
        en: A swarm of drones replaces a work crew.
      - {es: Sabe hacer una única tarea., en: It knows a single task.}
  - cells:
      - "3"
      - es: El ordenador de una hacker deja indefenso un rascacielos.
        en: A hacker’s computer leaves a tower block defenceless.
      - {es: No arregla una tubería., en: It will not mend a pipe.}
  - cells:
      - "4"
      - es: Una nanofactoría sin mente fortifica una ciudad antes del alba.
        en: A mindless nanofactory fortifies a city by dawn.
      - {es: Necesita que tú pongas el diseño., en: You have to supply the design.}
  - cells:
      - "5"
      - es: Un gusano informático desconecta una nación.
        en: A computer worm takes a nation offline.
      - {es: Estropea; nunca construye., en: It wrecks and never builds.}
