# What a fighter rolls, on a foe's card or a ready-made sheet.
nogum.stats.rolls: {es: Tiradas, en: Rolls}
nogum.stats.good: {es: "{sphere} {bonus:+}; lo demás, +0", en: "{sphere} {bonus:+}; all else +0"}
nogum.stats.initiative: {es: Iniciativa, en: Initiative}
nogum.stats.attack: {es: Ataque, en: Attack}
nogum.stats.defence: {es: Defensa, en: Defence}
nogum.stats.defences: {es: "esquiva {dodge:+}, absorbe {soak:+}", en: "dodge {dodge:+}, soak {soak:+}"}
nogum.stats.other-defences: {es: Otras defensas, en: Other defences}
nogum.stats.protection: {es: Protección, en: Protection}
nogum.stats.health: {es: Vida, en: Health}
nogum.stats.penalties:
  es: "{first:+} con {block} {block|marcada|marcadas}, {second:+} con {blocks}"
  en: "{first:+} with {block} marked, {second:+} with {blocks}"
nogum.stats.bare.physical: {es: Sin armas, en: Unarmed}
nogum.stats.bare.social: {es: Palabras, en: Words}
nogum.stats.bare.mental: {es: Presión mental, en: Mental pressure}
nogum.stats.bare.spiritual: {es: Fuerza espiritual, en: Spiritual force}

# The book's foes.
nogum.foes: {es: Rivales, en: Foes}
nogum.foes.one: {es: Rival, en: Foe}
nogum.foes.also: {es: "Bestiario, Enemigos, Monstruos", en: "Bestiary, Enemies, Monsters"}
nogum.foes.summary:
  es: "{foes} {foes|ficha rápida lista|fichas rápidas listas} para jugar."
  en: "{foes} quick {foes|sheet|sheets}, ready to play."
nogum.foes.lead:
  es: >-
    Estos rivales son un añadido de esta edición. Contra uno de nivel superior al tuyo necesitas una
    Llave. Las reglas de las fichas rápidas están en
  en: >-
    These foes are an addition of this edition. Against one above your level you need a Key. The
    rules for quick sheets are in
nogum.foes.motive: {es: "Motivación:", en: "Motive:"}
nogum.foes.anywhere: {es: En cualquier mundo, en: In any world}
nogum.foes.scenery: {es: Decorado, en: Scenery}
nogum.foes.is-scenery:
  es: No tira ni tiene casillas. Lo vences siempre, y una tirada de Estilo dice cómo.
  en: It has no rolls and no boxes. You always beat it, and a Style roll says how.
nogum.foes.open: {es: Abrir en el combate, en: Open in the combat tool}
nogum.foes.roll-style: {es: Tirar Estilo, en: Roll Style}
nogum.foes.cards: {es: Tarjetas de rival, en: Foe cards}
nogum.filter.level: {es: Nivel, en: Level}
nogum.filter.sphere: {es: Ámbito bueno, en: Good Sphere}
nogum.order.level: {es: Menor nivel primero, en: Lowest level first}

# How hard a fight is.
nogum.encounters.against: {es: Caso, en: Case}
nogum.encounters.easy: {es: Fácil, en: Easy}
nogum.encounters.even: {es: Reñido, en: Even}
nogum.encounters.deadly: {es: Mortal, en: Deadly}
nogum.encounters.from: {es: "{count}+", en: "{count}+"}
nogum.encounters.none:
  es: No hay ninguna fila en data/nogum/encounters/.
  en: There are no rows in data/nogum/encounters/.
field.heroes: {es: Héroes, en: Heroes}
field.key: {es: Llave, en: Key}
spelling.field.motive: {es: Motivación, en: Motivation}
field.foe: {es: Rival, en: Foe}
field.wins: {es: Victorias, en: Wins}
nogum.lent.attack: {es: Ataque, en: Attack}
nogum.lent.everything: {es: Todo, en: Everything}
schema.nogum.encounters.heroes: {es: Los expedientes que forman el grupo., en: The case files that make up the party.}
schema.nogum.encounter-row.foe: {es: El id del rival., en: The foe's id.}
schema.nogum.encounter-row.zoom: {es: El zoom de los héroes., en: The heroes' zoom.}
schema.nogum.encounter-row.key:
  es: Qué cubre la Llave que la escena presta a todos los héroes.
  en: What the Key covers that the scene lends to every hero.
finding.unrecorded-odds:
  es: "Faltan las probabilidades de {count} {count|fila|filas}, o ha cambiado un número del que dependen. La tabla muestra «?» en su lugar."
  en: "The odds of {count} {count|row|rows} are missing, or a number that they depend on has changed. The table shows “?” instead."
finding.unrecorded-odds.fix: {es: Ejecuta `rulebook encounters`., en: Run `rulebook encounters`.}
finding.scenery-cannot-fight: {es: "`{id}` es decorado, y el decorado no combate.", en: "`{id}` is scenery, which does not fight."}
finding.scenery-cannot-fight.fix: {es: Elige un rival con ficha., en: Choose a foe that has a sheet.}
finding.scenery-has-no-sheet: {es: "El decorado no tiene ficha, así que `{field}` no cuenta.", en: "Scenery has no sheet, so `{field}` counts for nothing."}
finding.scenery-has-no-sheet.fix: {es: "Quita ese campo, o `scenery`.", en: "Remove that field, or `scenery`."}
