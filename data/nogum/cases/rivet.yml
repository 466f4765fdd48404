name: {es: «Remache», en: “Rivet”}
concept:
  es: Inventora y ladrona en una época victoriana movida a vapor.
  en: An inventor and thief in a Victorian age of steam.
order: 6
recipe: 15
card: black-comedy
zoom: tactical
skills:
  [dexterity, stealth, erudition, sciences, hierarchy, artifice, mechanics, operations, security]
signatures:
  - {discipline: mechanics, name: {es: Todo tiene un tornillo flojo, en: Everything has a loose screw}}
gear:
  - item: tesla-rifle
    note:
      es: Lo montó ella, y le debe las piezas al gremio de relojeros.
      en: She built it, and owes the clockmakers’ guild for the parts.
  - spring-boots
  - magnetic-gauntlet
  - analysis-monocle
  - voltaic-vest
  - mechanical-spy-spider
  - tonic-injector
effort: [tesla-rifle]
notes:
  - es: >-
      Sus siete objetos le cuestan las 5 Llaves y 1 punto. Cada uno ha tenido que pasar los tres
      [cerrojos](term:locks) del equipo: Acceso, historia y precio (§5.6).
    en: >-
      Her seven items take all 5 Keys and 1 point. Each had to pass the three [locks](term:locks) on
      equipment: Access, story and price (§5.6).
  - es: >-
      La araña es una herramienta corriente y los inyectores son de un solo uso, así que salen
      gratis. El chaleco cuesta 1 punto por activarse solo, sin tirada; su daño no se paga. Hay tres
      permisos, a 1 Llave cada uno: ver fantasmas con el monóculo, desarmar a distancia con el
      guantelete y saltar 3 m con las botas. Todo esto es de [Acceso](term:access) 0.
    en: >-
      The spider is an ordinary tool and the injectors are single-use, so both are free. The vest
      costs 1 point for going off by itself, with no roll; its damage is free. There are three
      permits at 1 Key each: seeing ghosts with the monocle, disarming at range with the gauntlet
      and jumping 3 m in the boots. All of these are [Access](term:access) 0.
  - es: >-
      El rifle tampoco paga el daño, pero sí 1 Llave por no poder esquivarse y otra por ignorar la
      armadura metálica. Es de Acceso 2. Jerarquía le da a Remache Recursos +1, que llegan a Acceso
      1, así que gasta en él su esfuerzo del arco: un escalón más, para un único objeto
      ([criterio nuestro](ruling:access)).
    en: >-
      The rifle’s damage is free too, but it costs 1 Key for allowing no dodge and another for
      ignoring metal armour. It is Access 2. Hierarchy gives Rivet Resources +1, which reach Access
      1, so she spends her once-an-arc effort on it: one step higher, for a single item
      ([our ruling](ruling:access)).
  - es: >-
      La [Gatling de vapor](item:steam-gatling), también de Acceso 2, se quedó fuera por la
      historia: no es un arma creíble para llevar en una ciudad.
    en: >-
      The [Steam Gatling](item:steam-gatling), also Access 2, was ruled out by the story, as an
      implausible thing to carry in a city.
