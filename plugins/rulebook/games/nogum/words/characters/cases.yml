nogum.step.empty: {es: Nulidad, en: "Null"}
nogum.step.clumsy: {es: Torpe, en: Clumsy}
nogum.step.domain: {es: Dominio, en: Domain}
nogum.step.discipline: {es: Disciplina, en: Discipline}
nogum.step.signature: {es: Firma, en: Signature}
nogum.step.folded: {es: Acordeón, en: Accordion}

nogum.purchase.skill: {es: Habilidad, en: Skill}
nogum.purchase.signature: {es: Firma, en: Signature}
nogum.purchase.grid: {es: Rejilla, en: Grid}
nogum.purchase.key: {es: Llave propia, en: Own Key}
nogum.purchase.blank-key: {es: Llaves en blanco, en: Blank Keys}
nogum.purchase.spell: {es: Hechizo, en: Spell}
nogum.purchase.transformation: {es: Transformación, en: Transformation}
nogum.purchase.gear: {es: Equipo, en: Gear}
nogum.purchase.shared: {es: Lo que comparten, en: What they share}
nogum.purchase.companion: {es: Lo que es solo suyo, en: The companion’s own}
nogum.purchase.advantage: {es: Ventaja, en: Advantage}

nogum.income.budget: {es: Presupuesto, en: Budget}
nogum.income.arcane-budget: {es: Presupuesto con Arcano, en: Budget with Arcane}
nogum.income.pot: {es: Bote aparte, en: Separate pot}
nogum.income.experience: {es: Experiencia de salida, en: Starting experience}
nogum.income.flaw: {es: Lacra, en: Flaw}
nogum.credit.budget: {es: "{amount} de partida", en: "{amount} to start with"}
nogum.credit.arcane-budget: {es: "{amount}, porque hay Arcano en la mesa", en: "{amount}, with Arcane at the table"}
nogum.credit.pot: {es: "{amount} del bote", en: "{amount} from the pot"}
nogum.credit.pot-on-grid: {es: "el bote, que va a la Rejilla y vale {amount}", en: "the pot, taken as Grid and worth {amount}"}
nogum.credit.experience: {es: "{amount} de experiencia de salida", en: "{amount} of starting experience"}
nogum.credit.flaw: {es: "{amount} por la lacra «{name}»", en: "{amount} for the flaw “{name}”"}

nogum.case.name: {es: Expediente, en: Case file}
nogum.case.character: {es: Personaje, en: Character}
nogum.case.concept: {es: Concepto, en: Concept}
nogum.case.recipe: {es: Receta, en: Recipe}
nogum.case.card: {es: Tarjeta, en: Card}
nogum.case.modules: {es: Módulos, en: Modules}
nogum.case.ceiling: {es: Techos de la mesa, en: The table’s ceilings}
nogum.case.resources: {es: Recursos, en: Resources}
nogum.case.access: {es: "{bonus:+}: Acceso {access}", en: "{bonus:+}: Access {access}"}
nogum.case.stretch:
  es: "{bonus:+}: Acceso {access}, o {effort} con esfuerzo"
  en: "{bonus:+}: Access {access}, or {effort} with effort"
nogum.case.style: {es: Estilo, en: Style}
nogum.case.of: {es: "{spent} de {budget}", en: "{spent} of {budget}"}
nogum.case.grid: {es: "Rejilla {level}", en: "Grid {level}"}
nogum.case.level: {es: "Nivel {level}", en: "Level {level}"}
nogum.case.slow: {es: "[Lento]", en: "[Slow]"}
nogum.case.plain: {es: "{name}", en: "{name}"}
nogum.case.signature: {es: "«{name}»", en: "“{name}”"}
nogum.case.signatures: {es: "Firmas ({bonus:+})", en: "Signatures ({bonus:+})"}
nogum.case.companion: {es: Compañero, en: Companion}
nogum.case.shared: {es: En común, en: Shared}
nogum.case.rise:
  es: "{name} {levels:+} {levels|nivel|niveles}"
  en: "{name} {levels:+} {levels|level|levels}"
nogum.case.keys: {es: Llaves propias, en: Own Keys}
nogum.case.blank: {es: "{count} en blanco", en: "{count} left blank"}
nogum.case.borrowed: {es: A lápiz, en: In pencil}
nogum.case.spells: {es: Hechizos, en: Spells}
nogum.case.transformations: {es: Transformación, en: Transformation}
nogum.case.gear: {es: Equipo, en: Gear}
nogum.case.effort: {es: Con esfuerzo, en: With effort}
nogum.case.gift: {es: Regalo del Director, en: GM’s gift}
nogum.case.advantages: {es: Ventajas, en: Advantages}
nogum.case.flaws: {es: Lacras, en: Flaws}
nogum.case.powers: {es: "Llaves, hechizos y equipo", en: "Keys, spells and gear"}
nogum.case.traits: {es: Ventajas y lacras, en: Advantages and flaws}
nogum.case.consequences: {es: Consecuencias, en: Consequences}
nogum.case.guard: {es: Guardia, en: Guard}
nogum.case.health: {es: Vida, en: Health}
nogum.case.bar: {es: Barra, en: Bar}
nogum.case.zoom: {es: "{zoom}, {boxes}", en: "{zoom}, {boxes}"}
nogum.case.first-block: {es: "{condition}", en: "{condition}"}
nogum.case.block: {es: "{condition} {penalty:+}", en: "{condition} {penalty:+}"}
nogum.case.sums: {es: Las cuentas, en: The sums}
nogum.case.notes: {es: Por qué está hecha así, en: Why it is built this way}
nogum.case.income: {es: "Para gastar: {credits}.", en: "To spend: {credits}."}
nogum.case.purchase: {es: Compra, en: Purchase}
nogum.case.adjusted: {es: "{base} × {factor} ({adjustment})", en: "{base} × {factor} ({adjustment})"}
nogum.case.spent: {es: Gastado, en: Spent}
nogum.case.available: {es: Disponible, en: Available}
nogum.case.left: {es: Sin gastar, en: Left over}
nogum.case.misprint: {es: El original suma otra cosa, en: The original has a different total}
nogum.case.printed-points:
  es: "El original anota {printed} {printed|punto gastado|puntos gastados}, pero las compras suman {spent}."
  en: "The original prints {printed} {printed|point|points} spent, but the purchases come to {spent}."
nogum.case.printed-keys:
  es: "El original anota {printed} {printed|Llave gastada|Llaves gastadas}, pero las compras suman {spent}."
  en: "The original prints {printed} {printed|Key|Keys} spent, but the purchases come to {spent}."
