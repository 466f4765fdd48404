title:
  es: Llaves de Técnico
  en: Technical Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Su límite, en: Its limit}
rows:
  - cells:
      - "2"
      - es: Un telar que hace el trabajo de cien tejedores.
        en: A loom that does the work of a hundred weavers.
      - es: Solo produce tela.
        en: It makes nothing but cloth.
  - cells:
      - "3"
      - es: Un andamio mecánico que restaura una catedral en una semana.
        en: A clockwork scaffold that restores a cathedral in a week.
      - es: Repara, pero no levanta nada nuevo.
        en: It repairs, but builds nothing new.
  - cells:
      - "4"
      - es: Una tuneladora que abre el metro de una ciudad en un mes.
        en: A boring machine that digs a city’s underground in a month.
      - es: Los trenes tendrá que ponerlos otro.
        en: Someone else must supply the trains.
  - cells:
      - "5"
      - es: Una locomotora que tiende su propia vía de frontera a frontera.
        en: A locomotive that lays its own track from border to border.
      - es: Solo construye ferrocarriles.
        en: It builds only railways.
