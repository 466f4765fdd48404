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

spelling.nogum.category.weapon: {es: "Armas, Armamento", en: "Weapons, Weaponry"}
spelling.nogum.category.defence:
  es: Defensas, Armadura, Armaduras, Escudo, Escudos, Protección, Protecciones, Blindaje, Blindajes
  en: Defences, Defense, Defenses, Armour, Armours, Armor, Armors, Shield, Shields, Protection
spelling.nogum.category.vehicle: {es: "Vehículos, Transporte, Transportes", en: "Vehicles, Transport"}
spelling.nogum.category.artefact:
  es: Artefactos, Poder, Poderes, Objeto mágico, Objetos mágicos
  en: Artefacts, Artifact, Artifacts, Power, Powers, Magic item, Magic items
spelling.nogum.category.tool:
  es: Útiles, Herramienta, Herramientas, Utensilio, Utensilios, Equipo
  en: Tools, Gear, Equipment
spelling.nogum.dodge.full: {es: "Completa, Normal", en: "Complete, Normal"}
spelling.nogum.dodge.hard: {es: Difícil, en: Difficult}
spelling.nogum.dodge.none: {es: "Nulo, Ninguna, Ninguno, Imposible", en: Impossible}
spelling.nogum.soak.full: {es: "Completa, Normal", en: "Complete, Normal"}
spelling.nogum.soak.none: {es: "Nulo, Ninguna, Ninguno, Imposible", en: Impossible}
spelling.nogum.soak.max-1: {es: "Máximo 1, Máxima 1", en: Maximum 1}
spelling.nogum.soak.max-2: {es: "Máximo 2, Máxima 2", en: Maximum 2}
spelling.nogum.soak.mind: {es: Mental, en: Mental}
spelling.nogum.soak.will: {es: Fuerza de voluntad, en: Willpower}
spelling.nogum.bar.physical: {es: "Física, Físicos, Cuerpo", en: Body}
spelling.nogum.bar.mental: {es: "Mentales, Mente, Psíquico, Psíquica", en: "Mind, Psychic"}
spelling.nogum.bar.social: {es: Sociales, en: Social}
spelling.nogum.bar.spiritual: {es: "Espirituales, Espíritu", en: Spirit}
spelling.nogum.adjustment.limited: {es: Limitada, en: Limited}
spelling.nogum.adjustment.complete: {es: Completa, en: Complete}
spelling.nogum.adjustment.enhanced: {es: Potenciada, en: Enhanced}
spelling.nogum.adjustment.unleashed: {es: Desatada, en: Unleashed}
spelling.nogum.effect-kind.permit: {es: Permisos, en: "Permits, Permission"}
spelling.nogum.effect-kind.bonus: {es: "Bonos, Bonificador, Bonificación, Modificador", en: "Bonuses, Modifier"}
spelling.nogum.effect-kind.level: {es: Niveles, en: Levels}
spelling.nogum.effect-kind.companion: {es: "Compañera, Compañeros, Aliado, Aliada", en: "Companions, Ally"}
spelling.nogum.free.single-use:
  es: Un uso, Uso único, De un solo uso, Consumible, Desechable
  en: One use, Consumable, Disposable
spelling.nogum.free.harms-user: {es: "Daña al portador, Daña a su portador", en: Harms the user}
spelling.nogum.reach.any: {es: Cualquier nivel, en: Any level}
spelling.nogum.tag.reaper: {es: Parca, en: Reaper}
spelling.nogum.tag.dodge: {es: "Esq, Esquivar", en: Dodge}
spelling.nogum.tag.soak: {es: "Abs, Absorber", en: Soak}
spelling.nogum.discrepancy.contradiction: {es: Contradicción, en: Contradiction}
spelling.nogum.discrepancy.judgement: {es: Criterio, en: Judgment}
field.own_weapon: {es: Arma propia, en: Own weapon}
field.own_armour: {es: Protección propia, en: Own armour}
