name: {es: «Remache», en: “Rivet”}
concept:
  es: Una ladrona que se fabrica sus propias herramientas.
  en: A thief who builds her own tools.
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
      en: She built it, and owes the clockmakers' guild for the parts.
  - spring-boots
  - magnetic-gauntlet
  - analysis-monocle
  - voltaic-vest
  - mechanical-spy-spider
  - tonic-injector
effort: [tesla-rifle]
notes:
  - es: >-
      Todo su poder está en el equipo, y cada pieza ha pasado los [tres cerrojos](term:locks). El
      primero es el [Acceso](term:access). Su punto de Jerarquía le da para todo menos para el
      rifle, en el que gasta el único esfuerzo del arco.
    en: >-
      All her power is in her kit, and every piece has been through the [three locks](term:locks).
      The first is [Access](term:access). Her point of Hierarchy reaches everything but the rifle,
      which takes her one effort for the arc.
  - es: >-
      El segundo es la historia. También quería la [](item:steam-gatling), del mismo Acceso que el
      rifle, pero la mesa no se cree a una ladrona cruzando la ciudad con eso al hombro.
    en: >-
      The second is the story. She also fancied the [](item:steam-gatling), which has the same
      Access as the rifle, but the table cannot believe in a thief who crosses town with that on her
      shoulder.
  - es: >-
      El tercero es el precio. El rifle paga por las dos defensas que anula, y no por su daño. Las
      botas, el guantelete y el monóculo son permisos, y el chaleco, un bono. La araña es una simple
      herramienta y los inyectores se gastan al usarlos, así que no cuestan nada.
    en: >-
      The third is the price. The rifle pays for the two defences that it cancels, and not for its
      damage. The boots, gauntlet and monocle are permits, and the vest is a bonus. The spider is a
      plain tool and the injectors get used up, so they cost nothing.
