# The names of NOGUM's fields, and other spellings that its files may use.
field.category: {es: Categoría, en: Category}
field.group: {es: Grupo, en: Group}
field.groups: {es: Grupos, en: Groups}
field.access: {es: Acceso, en: Access}
field.attack: {es: Ataque, en: Attack}
field.damage: {es: Daño, en: Damage}
field.reaper: {es: Parca, en: Reaper}
spelling.field.reaper: {es: La Parca, en: The Reaper}
field.bar: {es: Barra, en: Bar}
field.dodge: {es: Esquiva, en: Dodge}
spelling.field.dodge: {es: Esq, en: Dodge}
field.soak: {es: Absorción, en: Soak}
spelling.field.soak: {es: Abs, en: Soak}
field.damage_note: {es: Nota de daño, en: Damage note}
field.dodge_note: {es: Nota de esquiva, en: Dodge note}
field.soak_note: {es: Nota de absorción, en: Soak note}
field.effects: {es: Efectos, en: Effects}
field.amount: {es: Cantidad, en: Amount}
field.levels: {es: Niveles, en: Levels}
field.count: {es: Cuántas, en: Count}
field.sheet: {es: Ficha, en: Sheet}
field.adjustment: {es: Ajuste, en: Adjustment}
field.covers: {es: Cubre, en: Covers}
field.for: {es: Para, en: For}
field.free: {es: Gratis, en: Free}
field.price: {es: Precio, en: Price}
field.price_note: {es: Nota de precio, en: Price note}
field.points: {es: Puntos, en: Points}
field.keys: {es: Llaves, en: Keys}
field.exception: {es: Excepción, en: Exception}
field.derived: {es: Calculado, en: Derived}
field.reason: {es: Motivo, en: Reason}
field.intended: {es: A propósito, en: Intended}
field.distinct_from: {es: Distinto de, en: Distinct from}
field.reading: {es: Lectura, en: Reading}
field.fumble: {es: Pifia, en: Fumble}
field.critical: {es: Crítico, en: Critical}
field.cost: {es: Coste, en: Cost}
field.doubles: {es: Dobles, en: Doubles}
field.place: {es: Lugar, en: Place}
field.optimism: {es: Optimismo, en: Optimism}
field.chaos: {es: Caos, en: Chaos}
field.mood: {es: Ambiente, en: Mood}
field.advice: {es: Consejo, en: Advice}
field.recipe: {es: Receta, en: Recipe}
field.card: {es: Tarjeta, en: Card}
field.bars: {es: Barras, en: Bars}
field.modules: {es: Módulos, en: Modules}
field.ceiling: {es: Techo, en: Ceiling}
field.ladder: {es: Escalera, en: Ladder}
field.absent: {es: Ámbitos ausentes, en: Absent Spheres}
field.arcane_at_table: {es: Arcano en la mesa, en: Arcane at table}
field.experience: {es: Experiencia, en: Experience}
field.grid: {es: Rejilla, en: Grid}
field.skills: {es: Habilidades, en: Skills}
field.signatures: {es: Firmas, en: Signatures}
field.discipline: {es: Disciplina, en: Discipline}
field.disciplines: {es: Disciplinas, en: Disciplines}
field.blank_keys: {es: Llaves en blanco, en: Blank keys}
field.borrowed_keys: {es: Llaves prestadas, en: Borrowed keys}
field.spell: {es: Hechizo, en: Spell}
field.spells: {es: Hechizos, en: Spells}
field.transformations: {es: Transformaciones, en: Transformations}
field.sphere: {es: Ámbito, en: Sphere}
field.gear: {es: Equipo, en: Gear}
field.item: {es: Objeto, en: Item}
field.items: {es: Objetos, en: Items}
field.gift: {es: Regalo, en: Gift}
field.effort: {es: Esfuerzo, en: Effort}
field.companions: {es: Compañeros, en: Companions}
field.permits: {es: Permisos, en: Permits}
field.advantages: {es: Ventajas, en: Advantages}
field.flaws: {es: Lacras, en: Flaws}
field.motive: {es: Motivo, en: Motive}
field.scenery: {es: Decorado, en: Scenery}
field.weapon: {es: Arma, en: Weapon}
field.genre: {es: Género, en: Genre}
field.world: {es: Mundo, en: World}
field.tables: {es: Tablas, en: Tables}
field.settings: {es: Ambientaciones, en: Settings}

spelling.nogum.category.defence: {es: Defensa, en: Defense}
spelling.nogum.category.artefact: {es: Artefacto, en: Artifact}
spelling.nogum.category.tool: {es: Herramienta, en: Tool}
spelling.nogum.dodge.none: {es: "Nulo, Ninguna", en: None}
spelling.nogum.soak.none: {es: "Nulo, Ninguna", en: None}
spelling.nogum.soak.max-1: {es: Máximo 1, en: Maximum 1}
spelling.nogum.soak.max-2: {es: Máximo 2, en: Maximum 2}
spelling.nogum.bar.physical: {es: Física, en: Physical}
spelling.nogum.adjustment.limited: {es: Limitada, en: Limited}
spelling.nogum.adjustment.complete: {es: Completa, en: Complete}
spelling.nogum.adjustment.enhanced: {es: Potenciada, en: Enhanced}
spelling.nogum.adjustment.unleashed: {es: Desatada, en: Unleashed}
spelling.nogum.tag.reaper: {es: Parca, en: Reaper}
spelling.nogum.discrepancy.contradiction: {es: Contradicción, en: Contradiction}
spelling.nogum.discrepancy.judgement: {es: Criterio, en: Judgment}
field.own_weapon: {es: Arma propia, en: Own weapon}
field.own_armour: {es: Protección propia, en: Own armour}
