# What Accelerated says otherwise than `nogum.builder.*`, or says besides.
accelerated.builder.from-case: {es: Un personaje listo para jugar, en: A ready-made character}
accelerated.builder.skills-hint:
  es: "Una habilidad amplia cuesta {domain} {domain|punto|puntos}, y cada concreta de su columna, {discipline} más. Al lado ves con cuánto tiras."
  en: "A broad skill costs {domain} {domain|point|points}, and each specific one in its column {discipline} more. Beside each is what you roll with."
accelerated.builder.discipline: {es: Habilidad concreta, en: Specific skill}
accelerated.builder.step.domain: {es: Habilidad amplia, en: Broad skill}
accelerated.builder.step.discipline: {es: Habilidad concreta, en: Specific skill}
accelerated.builder.purchase.advantage: {es: Permiso, en: Permit}
accelerated.builder.adjustment: {es: Tipo, en: Kind}
accelerated.builder.case.card: {es: Modo, en: Mode}
accelerated.builder.powers: {es: Permisos y hechizos, en: Permits and spells}
accelerated.builder.arcane-in-world: {es: En este mundo existe el Arcano, en: This world has Arcane}
accelerated.builder.funded: {es: Trabaja a sueldo, en: Is on a wage}
accelerated.builder.own-name: {es: Cómo lo llamas, en: What you call it}
accelerated.builder.fix.no-arcane-here:
  es: Quítalo, o marca en «La mesa» que el Arcano existe.
  en: Remove it, or tick under “The table” that this world has Arcane.
accelerated.builder.fix.spell-without-arcane:
  es: Compra una habilidad de Arcano. Si el poder no es mágico, apúntalo como permiso.
  en: Buy a skill in Arcane. If the power is not magic, make it a permit.
