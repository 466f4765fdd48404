# What a page of changes calls the files and fields of `rules/`. One named "-" is left out.
rule-name.advancement: {es: Avance, en: Advancement}
rule-name.character: {es: Personajes, en: Characters}
rule-name.chest: {es: Baúl de reglas, en: Rules Chest}
rule-name.combat: {es: Combate, en: Combat}
rule-name.creation: {es: Creación, en: Creation}
rule-name.enemies: {es: Enemigos, en: Enemies}
rule-name.equipment: {es: Equipo, en: Equipment}
rule-name.health: {es: Salud, en: Health}
rule-name.pricing: {es: Precios, en: Prices}
rule-name.roll: {es: Tiradas, en: Rolls}
rule-name.sides: {es: Caras del dado, en: Sides of the die}
rule-name.anchor: {es: Ancla, en: Anchor}
rule-name.low: {es: Mínimo, en: Lowest}
rule-name.high: {es: Máximo, en: Highest}
rule-name.difficulties: {es: Dificultades, en: Difficulties}
rule-name.easy: {es: Fácil, en: Easy}
rule-name.standard: {es: Estándar, en: Standard}
rule-name.hard: {es: Difícil, en: Hard}
rule-name.heroic: {es: Heroica, en: Heroic}
rule-name.default_card: {es: Tarjeta habitual, en: Usual card}
rule-name.factor: {es: Factor por nivel, en: Factor for each level}
rule-name.top_level: {es: Nivel más alto, en: Highest level}
rule-name.max_damage: {es: Daño máximo, en: Greatest damage}
rule-name.full: {es: Total, en: Full}
rule-name.partial: {es: Parcial, en: Partial}
rule-name.none: {es: Nula, en: None}
rule-name.soak_cap: {es: Absorción con tope, en: Capped soak}
rule-name.soak_none: {es: Sin absorción, en: No soak}
rule-name.reaper_adjustment: {es: Ajuste de la Parca, en: Adjustment for the Reaper}
rule-name.bonus: {es: Bono, en: Bonus}
rule-name.permit: {es: Permiso, en: Permit}
rule-name.grid_keys: {es: Llaves por peldaño de Rejilla, en: Keys for each rung of the Grid}
rule-name.companion: {es: Compañero, en: Companion}
rule-name.adjustments: {es: Ajustes, en: Adjustments}
rule-name.limited: {es: Limitado, en: Limited}
rule-name.complete: {es: Completo, en: Complete}
rule-name.enhanced: {es: Potenciado, en: Enhanced}
rule-name.unleashed: {es: Desatado, en: Unleashed}
rule-name.most_waived: {es: "-", en: "-"}
rule-name.attacks: {es: "-", en: "-"}
rule-name.arcane_points: {es: Puntos con Arcano, en: Points with Arcane}
rule-name.pot: {es: Bote aparte, en: Separate pot}
rule-name.starting_grid: {es: Rejilla inicial, en: Starting Grid}
rule-name.starting_ceiling: {es: Techo inicial, en: Starting ceiling}
rule-name.steps: {es: Escalones, en: Steps}
rule-name.empty: {es: Ámbito vacío, en: Empty Sphere}
rule-name.costs: {es: Costes, en: Costs}
rule-name.quick_sheet: {es: Ficha rápida, en: Quick sheet}
rule-name.keys_per_session: {es: Llaves por sesión, en: Keys for each session}
rule-name.critical_damage: {es: Daño añadido por un crítico, en: Damage added by a critical}
rule-name.fumble_damage: {es: Daño añadido por una pifia, en: Damage added by a fumble}
rule-name.partial_reduction: {es: Daño que quita una defensa parcial, en: Damage stopped by a partial defence}
rule-name.partial_dodge_damage: {es: Daño mínimo con esquiva parcial, en: Least damage through a partial dodge}
rule-name.dodge_modifiers: {es: Modificador a la esquiva, en: Dodge modifier}
rule-name.reaper_damage: {es: Daño de la Parca, en: The Reaper's damage}
rule-name.block: {es: Casillas por bloque, en: Boxes in a block}
rule-name.blocks: {es: Bloques de salud, en: Blocks of health}
rule-name.zooms: {es: Zoom, en: Zoom}
rule-name.lethal: {es: Letal, en: Lethal}
rule-name.tactical: {es: Táctico, en: Tactical}
rule-name.war: {es: Guerra, en: War}
rule-name.wounds: {es: Heridas, en: Wounds}
rule-name.first: {es: Primera, en: First}
rule-name.second: {es: Segunda, en: Second}
rule-name.unarmed_damage: {es: Daño sin armas, en: Unarmed damage}
rule-name.guards: {es: Guardias, en: Guards}
rule-name.violence: {es: Violencia, en: Violence}
rule-name.trick: {es: Treta, en: Trick}
rule-name.defences: {es: Defensas, en: Defences}
rule-name.without_arcane: {es: Sin Arcano, en: Without Arcane}
rule-name.unarmed_skill: {es: Habilidad sin armas, en: Unarmed skill}
rule-name.unarmed_skills: {es: Habilidades sin armas, en: Unarmed skills}
rule-name.spell_skill: {es: Habilidad para conjuros, en: Skill for spells}
rule-name.spell_skills: {es: Habilidades para conjuros, en: Skills for spells}
rule-name.weapon_skill: {es: Habilidad con armas, en: Skill for weapons}
rule-name.soak_skills: {es: Habilidades para absorber, en: Skills for soaking}
rule-name.mind: {es: Mente, en: Mind}
rule-name.will: {es: Voluntad, en: Will}
rule-name.reputation: {es: Reputación, en: Reputation}
rule-name.initiative: {es: Iniciativa, en: Initiative}
rule-name.slots: {es: Huecos, en: Slots}
rule-name.armour: {es: Armadura, en: Armour}
rule-name.light: {es: Ligera, en: Light}
rule-name.heavy: {es: Pesada, en: Heavy}
rule-name.grades: {es: Grados, en: Grades}
rule-name.minus: {es: Resta con, en: Takes away on}
rule-name.plus: {es: Suma con, en: Adds on}
rule-name.trained: {es: Con entrenamiento, en: Trained}
rule-name.minimum: {es: Mínimo, en: Minimum}
rule-name.backlash: {es: Revés, en: Backlash}
rule-name.success: {es: Éxito, en: Success}
rule-name.extra_action: {es: Acción adicional, en: Extra action}
rule-name.exhausted: {es: Agotamiento, en: Exhaustion}
rule-name.start: {es: Al empezar, en: At the start}
rule-name.increments: {es: Incrementos, en: Increments}
rule-name.cap: {es: Tope, en: Cap}
rule-name.attribute: {es: Atributo, en: Attribute}
rule-name.talent: {es: Talento, en: Talent}
rule-name.base: {es: Base, en: Base}
rule-name.gives: {es: Da, en: Gives}
rule-name.physique: {es: Físico, en: Physique}
rule-name.dexterity: {es: Destreza, en: Dexterity}
rule-name.agility: {es: Agilidad, en: Agility}
rule-name.constitution: {es: Constitución, en: Constitution}
rule-name.melee-damage: {es: Daño cuerpo a cuerpo, en: Melee damage}
rule-name.load: {es: Carga, en: Load}
rule-name.most_dice: {es: Máximo de dados, en: Most dice}
rule-name.set_width: {es: Anchura de una serie, en: Width of a set}
rule-name.simplicity: {es: Simplicidad, en: Simplicity}
rule-name.penalties: {es: Penalizadores, en: Penalties}
rule-name.unskilled: {es: Sin la habilidad, en: Unskilled}
rule-name.long_range: {es: Larga distancia, en: Long range}
rule-name.time: {es: Tiempo, en: Time}
rule-name.least: {es: Como poco, en: At least}
rule-name.automatic: {es: Éxito automático, en: Automatic success}
rule-name.paces: {es: Ritmos, en: Paces}
rule-name.still: {es: Sin avance, en: Still}
rule-name.slow: {es: Lento, en: Slow}
rule-name.fast: {es: Rápido, en: Fast}
rule-name.very_fast: {es: Muy rápido, en: Very fast}
rule-name.leaps: {es: A saltos, en: In leaps}
rule-name.merit: {es: Mérito, en: Merit}
rule-name.clock: {es: Reloj, en: Clock}
rule-name.short: {es: Corto, en: Short}
rule-name.medium: {es: Medio, en: Medium}
rule-name.long: {es: Largo, en: Long}
rule-name.critical: {es: Crítico, en: Critical}
rule-name.failure: {es: Fallo, en: Failure}
rule-name.forbidden_lore: {es: Saber prohibido, en: Forbidden lore}
rule-name.runes: {es: Runas, en: Runes}
rule-name.minor: {es: Menor, en: Minor}
rule-name.major: {es: Mayor, en: Major}
rule-name.sleeve_damage: {es: Daño por cambiar de cuerpo, en: Damage for a new body}
rule-name.clones: {es: Clones, en: Clones}
rule-name.environment: {es: Entorno, en: Environment}
rule-name.bonds: {es: Vínculos, en: Bonds}
rule-name.most: {es: Como mucho, en: At most}
rule-name.fatigue: {es: Fatiga, en: Fatigue}
rule-name.rounds: {es: Rondas, en: Rounds}
rule-name.penalty: {es: Penalizador, en: Penalty}
rule-name.corruption_damage: {es: Daño por corrupción, en: Damage from corruption}
rule-name.horror_damage: {es: Daño por horror, en: Damage from horror}
rule-name.others: {es: Las demás habilidades, en: Other skills}
rule-name.boxes: {es: Casillas, en: Boxes}
