title:
  es: Los niveles de la Rejilla
  en: The levels of the Grid
columns:
  - es: Nivel
    en: Level
  - es: Alcance
    en: Reach
  - es: Qué pasa a esa escala
    en: What happens at that scale
rows:
  - cells:
      - "1 · Individual"
      - es: Una persona cada vez (×{=reach 1})
        en: One person at a time (×{=reach 1})
      - es: Un regateo, un hurto, una cura. Es la escala humana, y solo afecta a los implicados.
        en: >-
          Haggling, picking a pocket, setting a bone. This is the human scale, and only those
          involved are affected.
  - cells:
      - es: 2 · Táctico
        en: 2 · Tactical
      - es: Una sala llena, hasta cientos de personas (×{=reach 2})
        en: A full room, up to hundreds of people (×{=reach 2})
      - es: >-
          Todo un banquete cae dormido. Uno solo domina a una multitud, casi siempre con tecnología
          o magia.
        en: >-
          A whole banquet is put to sleep. One individual masters a crowd, usually by technology or
          magic.
  - cells:
      - es: 3 · Operativo
        en: 3 · Operational
      - es: Un edificio o un barrio (×{=reach 3})
        en: A building or a district (×{=reach 3})
      - es: >-
          Un alud arrasa un monasterio. Las construcciones caen o cambian, y la gente de nivel 1 lo
          sufre de rebote.
        en: >-
          An avalanche flattens a monastery. Structures fall or change, and level 1 people are hurt
          in passing.
  - cells:
      - es: 4 · Estratégico
        en: 4 · Strategic
      - es: Una ciudad o una región (×{=reach 4})
        en: A city or a region (×{=reach 4})
      - es: Un volcán cubre de ceniza la comarca. El desastre alcanza a toda la población.
        en: A volcano buries the county in ash. The disaster reaches the population at large.
  - cells:
      - es: 5 · Geopolítico
        en: 5 · Geopolitical
      - es: Un país (×{=reach 5})
        en: A country (×{=reach 5})
      - es: El mar se traga un reino. Cambia la historia, y suele ser el final de una campaña.
        en: The sea swallows a kingdom. History changes, usually in a campaign’s finale.
  - cells:
      - es: 6 · Cósmico
        en: 6 · Cosmic
      - es: Un planeta o una dimensión (×{=reach 6})
        en: A planet or a dimension (×{=reach 6})
      - es: >-
          El mundo deja de girar. Este nivel casi nunca existe ni se juega; para actuar contra él
          hacen falta Llaves (§3.7).
        en: >-
          The world stops turning. This level seldom exists and is seldom played; acting against it
          takes Keys (§3.7).
