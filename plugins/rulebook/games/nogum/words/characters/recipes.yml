nogum.attention.low: {es: Poca, en: Low}
nogum.attention.some: {es: Media, en: Some}
nogum.attention.high: {es: Mucha, en: High}
nogum.unnumbered.critique: {es: Crítica, en: Critique}
nogum.zoom.lethal: {es: Letal, en: Lethal}
nogum.zoom.tactical: {es: Táctico, en: Tactical}
nogum.zoom.war: {es: Guerra, en: War}
nogum.health-bar.physical: {es: Física, en: Physical}
nogum.health-bar.mental: {es: Mental, en: Mental}
nogum.health-bar.spiritual: {es: Espiritual, en: Spiritual}

nogum.module.name: {es: Módulo, en: Module}
nogum.module.attention: {es: Atención, en: Attention}
nogum.module.avoid: {es: Estorba si, en: In the way if}
nogum.module.cases: {es: Expedientes, en: Case files}
nogum.module.items: {es: En el Bazar, en: In the Bazaar}
nogum.module.recipes: {es: Recetas, en: Recipes}
nogum.module.unused: {es: Ninguna, en: None}
nogum.module.caption: {es: Los módulos de un vistazo, en: The modules at a glance}

nogum.recipe.name: {es: Receta, en: Recipe}
nogum.recipe.numbered: {es: "Receta {number}", en: "Recipe {number}"}
nogum.recipe.critique: {es: Receta de crítica, en: Critique recipe}
nogum.recipe.also: {es: Otro título, en: Also titled}
nogum.recipe.card: {es: Tarjeta, en: Card}
nogum.recipe.zoom: {es: Zoom, en: Zoom}
nogum.recipe.tone: {es: Tarjeta y zoom, en: Card and zoom}
nogum.recipe.open: {es: A elección de la mesa, en: The table’s choice}
nogum.recipe.open-card: {es: Tarjeta libre, en: Any card}
nogum.recipe.open-zoom: {es: Zoom libre, en: Any zoom}
nogum.recipe.bars: {es: Barras, en: Bars}
nogum.recipe.renamed: {es: "la barra {bar}, con otro nombre", en: "the {bar} bar, renamed"}
nogum.recipe.own: {es: "barra propia, de tipo {bar}", en: "a bar of its own, {bar} in kind"}
nogum.recipe.campaign: {es: "de campaña, con zoom {zoom}", en: "campaign-long, on the {zoom} zoom"}
nogum.recipe.boxes: {es: "{zoom}, {boxes} casillas", en: "{zoom}, {boxes} boxes"}
nogum.recipe.no-spiritual:
  es: Sin Arcano, no hay barra Espiritual.
  en: With no Arcane, there is no Spiritual bar.
nogum.recipe.modules: {es: Módulos, en: Modules}
nogum.recipe.tables: {es: Tablas de problemas, en: Problem tables}
nogum.recipe.cases: {es: Expedientes, en: Case files}
nogum.recipe.diagnosis: {es: El diagnóstico, en: The diagnosis}
nogum.recipe.play: {es: Cómo se juega, en: How it plays}
nogum.recipe.ceiling: {es: Nivel máximo de los jugadores, en: Player maximum}
nogum.recipe.ceilings: {es: Techos, en: Ceilings}
nogum.recipe.sphere: {es: Ámbito, en: Sphere}
nogum.recipe.level: {es: Nivel, en: Level}
nogum.recipe.absent: {es: No existe, en: Absent}
nogum.recipe.bazaar: {es: En el Bazar, en: In the Bazaar}
nogum.recipe.settings: {es: Ambientaciones, en: Settings}
nogum.recipe.caption: {es: Todas las recetas, en: Every recipe}

finding.spiritual-bar-without-arcane:
  es: Un mundo sin Arcano no tiene barra Espiritual (6.5).
  en: A world without Arcane has no Spiritual bar (6.5).
finding.spiritual-bar-without-arcane.fix:
  es: "Usa la barra `mental`, o añade `arcane` a `ceiling`."
  en: "Use the `mental` bar, or add `arcane` to `ceiling`."
finding.bar-renamed-twice:
  es: "La receta ya le ha dado otro nombre a la barra {bar}."
  en: "The recipe has already renamed the {bar} bar."
finding.bar-renamed-twice.fix:
  es: "Deja un solo nombre, o haz propia esta barra con `own: true`."
  en: "Keep one name, or give this bar its own boxes with `own: true`."
