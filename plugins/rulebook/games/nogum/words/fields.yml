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
