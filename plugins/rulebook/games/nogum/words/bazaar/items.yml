# A value's name is also a spelling that data files may use for it.
nogum.category.weapon: {es: Arma, en: Weapon}
nogum.category.defence: {es: Defensa, en: Defence}
nogum.category.vehicle: {es: Vehículo, en: Vehicle}
nogum.category.artefact: {es: Artefacto, en: Artefact}
nogum.category.tool: {es: Útil, en: Tool}
nogum.dodge.full: {es: Total, en: Full}
nogum.dodge.easy: {es: Fácil, en: Easy}
nogum.dodge.partial: {es: Parcial, en: Partial}
nogum.dodge.hard: {es: Difícil, en: Hard}
nogum.dodge.none: {es: Nula, en: None}
nogum.soak.full: {es: Total, en: Full}
nogum.soak.max-1: {es: Máx 1, en: Max 1}
nogum.soak.max-2: {es: Máx 2, en: Max 2}
nogum.soak.none: {es: Nula, en: None}
nogum.soak.mind: {es: Mente, en: Mind}
nogum.soak.will: {es: Voluntad, en: Will}
nogum.soak.reputation: {es: Reputación, en: Reputation}
nogum.bar.physical: {es: Físico, en: Physical}
nogum.bar.mental: {es: Mental, en: Mental}
nogum.bar.social: {es: Social, en: Social}
nogum.bar.spiritual: {es: Espiritual, en: Spiritual}
nogum.adjustment.limited: {es: Limitado, en: Limited}
nogum.adjustment.complete: {es: Completo, en: Complete}
nogum.adjustment.enhanced: {es: Potenciado, en: Enhanced}
nogum.adjustment.unleashed: {es: Desatado, en: Unleashed}
nogum.effect-kind.permit: {es: Permiso, en: Permit}
nogum.effect-kind.bonus: {es: Bono, en: Bonus}
nogum.effect-kind.level: {es: Nivel, en: Level}
nogum.effect-kind.grid: {es: Rejilla, en: Grid}
nogum.effect-kind.companion: {es: Compañero, en: Companion}
nogum.tag.reaper: {es: La Parca, en: The Reaper}
nogum.tag.dodge: {es: Esquiva, en: Dodge}
nogum.tag.soak: {es: Absorción, en: Soak}
nogum.free.single-use: {es: Un solo uso, en: Single use}
nogum.free.harms-user: {es: Daña al usuario, en: Harms its user}
nogum.reach.any: {es: cualquiera, en: any}
nogum.damage.special: {es: especial, en: special}

nogum.label.damage: {es: "Daño {damage}", en: "Damage {damage}"}
nogum.label.damage-to-bar: {es: "Daño {bar} {damage}", en: "{bar} Damage {damage}"}
nogum.label.damage-special: {es: Daño especial, en: Special damage}
nogum.label.reaper: {es: "La Parca · Rejilla {level}", en: "The Reaper · Grid {level}"}
nogum.label.reaper-any: {es: La Parca · cualquier nivel, en: The Reaper · any level}
nogum.label.dodge: {es: "Esq: {value}", en: "Dodge: {value}"}
nogum.label.soak: {es: "Abs: {value}", en: "Soak: {value}"}
nogum.label.noted: {es: "{label} ({note})", en: "{label} ({note})"}
nogum.label.bar: {es: "Daño {bar}", en: "{bar} damage"}
nogum.label.bonus: {es: "{kind} {amount:+}", en: "{kind} {amount:+}"}
nogum.label.level: {es: "{kind} {level}", en: "{kind} {level}"}
nogum.label.level-in-several: {es: "{kind} {level} en {count} Disciplinas", en: "{kind} {level} in {count} Disciplines"}
nogum.label.access: {es: "Acceso {access}", en: "Access {access}"}
nogum.label.no-access: {es: Sin Acceso, en: No Access}
nogum.label.exception: {es: Excepción, en: Exception}

nogum.means.damage:
  es: "Un golpe limpio tacha {damage} {damage|casilla|casillas} de vida."
  en: "A clean hit fills {damage} health {damage|box|boxes}."
nogum.means.damage-special: {es: El daño depende de la situación., en: The situation sets the damage.}
nogum.means.reaper:
  es: "Deja fuera de combate a quien no llegue al nivel {level} de la Rejilla; solo lo salva una esquiva que iguale o supere el ataque. Contra el nivel {level} es un arma de Daño {most}, y por encima no hace nada."
  en: "Takes anyone below Grid level {level} out of the fight; only a dodge that ties or beats the attack saves them. Against level {level} it is a Damage {most} weapon, and above that it does nothing."
nogum.means.reaper-any:
  es: Una Parca tan alta como el ser más poderoso del mundo. Solo salva una esquiva que iguale o supere el ataque.
  en: A Reaper as high as the mightiest being in the world. Only a dodge that ties or beats the attack saves you.
nogum.means.bar.mental: {es: Va a la barra Mental., en: It goes to the Mental bar.}
nogum.means.bar.social:
  es: Va a la barra Mental, salvo que la mesa tenga una para lo social.
  en: It goes to the Mental bar, unless the table keeps one for social harm.
nogum.means.bar.spiritual: {es: Va a la barra Espiritual., en: It goes to the Spiritual bar.}
nogum.means.dodge.full: {es: Una buena esquiva evita todo el daño., en: A good dodge avoids all the damage.}
nogum.means.dodge.easy: {es: "Se ve venir: quien esquiva tira con {modifier:+}.", en: "You can see it coming: the dodge is rolled at {modifier:+}."}
nogum.means.dodge.partial: {es: "Ni la mejor esquiva baja el daño de {least}.", en: "Even the best dodge lets {least} damage through."}
nogum.means.dodge.hard: {es: "Cuesta apartarse: quien esquiva tira con {modifier:+}.", en: "Hard to get clear of: the dodge is rolled at {modifier:+}."}
nogum.means.dodge.none: {es: No hay tirada de esquiva., en: There is no dodge roll.}
nogum.means.soak.full: {es: Una buena absorción para todo el daño., en: A good soak stops all the damage.}
nogum.means.soak.max-1: {es: "Absorber quita {cap} de daño como mucho, armadura incluida.", en: "Soaking takes off {cap} damage at most, armour included."}
nogum.means.soak.max-2: {es: "Absorber quita {cap} de daño como mucho, armadura incluida.", en: "Soaking takes off {cap} damage at most, armour included."}
nogum.means.soak.none: {es: "No hay tirada de absorción, y la armadura no cuenta.", en: "There is no soak roll, and armour does not count."}
nogum.means.soak.mind: {es: "Se absorbe del todo, pero con la mente y no con armadura.", en: "It can be soaked in full, but with the mind rather than armour."}
nogum.means.soak.will: {es: "Se absorbe del todo, pero con voluntad y no con armadura.", en: "It can be soaked in full, but with will rather than armour."}
nogum.means.soak.reputation: {es: "Se absorbe del todo, pero con reputación y no con armadura.", en: "It can be soaked in full, but with reputation rather than armour."}
nogum.means.permit: {es: Te deja hacer algo que ninguna habilidad concede., en: Lets you do something that no skill grants.}
nogum.means.bonus: {es: "Mejora una tirada tuya, empeora la del rival o te da una ventaja parecida.", en: "Improves your roll, worsens an opponent's, or gives a like edge."}
nogum.means.level: {es: "En una Disciplina, actúas por encima de tu nivel de Rejilla.", en: "In one Discipline, you act above your Grid level."}
nogum.means.grid: {es: Sube tu nivel en un Ámbito entero., en: Raises your level across a whole Sphere.}
nogum.means.companion: {es: Un aliado con ficha propia., en: An ally with a sheet of its own.}
nogum.means.limited: {es: Tiene condiciones que le quitan valor., en: It has conditions that make it worth less.}
nogum.means.complete: {es: La cuenta recoge todo lo que hace., en: The tally covers all that it does.}
nogum.means.enhanced: {es: Resuelve escenas que la cuenta no ha cobrado., en: It settles scenes that the tally has not charged for.}
nogum.means.unleashed: {es: No tiene trabas y cambia la campaña., en: "It has no strings, and changes the campaign."}
nogum.means.single-use: {es: "Se gasta al usarlo, así que no cuesta puntos ni Llaves.", en: "Using it spends it, so it costs no points or Keys."}
nogum.means.harms-user: {es: "Solo perjudica a quien lo usa, así que no se paga.", en: "It hurts only whoever uses it, so it is not paid for."}
nogum.means.no-access: {es: "No depende de tus Recursos: como un poder, solo cuesta puntos y Llaves.", en: "Your Resources do not matter: like a power, it costs only points and Keys."}
nogum.means.access.0: {es: Cotidiano., en: Everyday.}
nogum.means.access.1: {es: Equipo serio., en: Serious kit.}
nogum.means.access.2: {es: Material militar., en: Military grade.}
nogum.means.access.3: {es: Casi imposible de conseguir., en: All but unobtainable.}
nogum.needs.nothing: {es: Cualquiera puede tenerlo., en: Anyone can have it.}
nogum.needs.outright: {es: "Pide Recursos {bonus:+}.", en: "It takes Resources {bonus:+}."}
nogum.needs.outright-effort:
  es: "Pide Recursos {bonus:+}, o {effort:+} con esfuerzo."
  en: "It takes Resources {bonus:+}, or {effort:+} with effort."
nogum.needs.effort: {es: "Pide Recursos {effort:+} y esfuerzo.", en: "It takes Resources {effort:+}, and effort."}
nogum.needs.story: {es: No hay Recursos que lo alcancen., en: No Resources reach it.}
nogum.means.weapon: {es: Todo lo que hace daño y no se pilota., en: Anything that deals damage and is not driven.}
nogum.means.defence: {es: Lo que te protege de algo., en: Things that protect you from something.}
nogum.means.vehicle: {es: "Lo que se pilota, a menudo con su propio nivel de Rejilla.", en: "Things to drive or fly, often with a Grid level of their own."}
nogum.means.artefact: {es: Objetos y poderes que dan permisos o bonos., en: Objects and powers that grant permits or bonuses.}
nogum.means.tool: {es: Equipo corriente que solo pide Acceso., en: Ordinary gear that needs only Access.}

nogum.categories.weapon: {es: Armas, en: Weapons}
nogum.categories.defence: {es: Defensas, en: Defences}
nogum.categories.vehicle: {es: Vehículos, en: Vehicles}
nogum.categories.artefact: {es: Artefactos, en: Artefacts}
nogum.categories.tool: {es: Útiles, en: Tools}
nogum.bazaar: {es: Catálogo del Bazar, en: Bazaar catalogue}
nogum.bazaar.short: {es: Bazar, en: Bazaar}
nogum.bazaar.summary:
  es: "{items} armas, defensas, vehículos y poderes. Abre cualquiera para ver de dónde sale su precio."
  en: "{items} weapons, defences, vehicles and powers. Open any of them to see where its price comes from."
nogum.bazaar.browse: {es: Ambientaciones y categorías, en: Settings and categories}
nogum.bazaar.by-setting: {es: "Por ambientación:", en: "By setting:"}
nogum.bazaar.by-category: {es: "Por categoría:", en: "By category:"}
nogum.bazaar.other: {es: Otros objetos, en: Other items}
nogum.bazaar.mentions: {es: Aparece en, en: Appears in}
nogum.filter.setting: {es: Ambientación, en: Setting}
nogum.filter.category: {es: Categoría, en: Category}
nogum.filter.access: {es: Acceso, en: Access}
nogum.filter.points: {es: Máximo de puntos, en: Most points}
nogum.filter.keys: {es: Máximo de Llaves, en: Most Keys}
nogum.filter.damage: {es: Daño, en: Damage}
nogum.filter.dodge: {es: Esquiva, en: Dodge}
nogum.filter.soak: {es: Absorción, en: Soak}
nogum.filter.effect: {es: Efecto, en: Effect}
nogum.order.name: {es: Nombre, en: Name}
nogum.order.keys,points: {es: Más baratos primero, en: Cheapest first}
nogum.order.-keys,-points: {es: Más caros primero, en: Dearest first}
nogum.order.points,keys: {es: Menos puntos primero, en: Fewest points first}
nogum.order.access: {es: Menor Acceso primero, en: Lowest Access first}
nogum.item.tags: {es: Etiquetas, en: Tags}
nogum.item.see: {es: Véase, en: See}
nogum.item.tally: {es: La cuenta, en: The tally}
nogum.item.source: {es: "Fuente: {source}", en: "Source: {source}"}

finding.damage-or-reaper: {es: "Un ataque lleva `daño` o `parca`, y solo uno.", en: "An attack has `damage` or `reaper`, and only one."}
finding.damage-or-reaper.fix: {es: "Deja uno de los dos, o quita `ataque` si no es un ataque.", en: "Keep one of the two, or remove `attack` if it is no attack."}
finding.field-of-other-kind: {es: "Un efecto de tipo {kind} no lleva `{field}`.", en: "A {kind} effect has no `{field}`."}
finding.field-of-other-kind.fix: {es: "Quita `{field}` o cambia `tipo`.", en: "Remove `{field}`, or change `kind`."}
finding.empty-bonus: {es: Un bono de 0 no hace nada., en: A bonus of 0 does nothing.}
finding.empty-bonus.fix: {es: Dale un valor o quita el efecto., en: "Give it a value, or remove the effect."}
finding.covers-nothing: {es: "`cubre` paga etiquetas de ataque, y este objeto no ataca.", en: "`covers` pays for an attack's tags, and this item has no attack."}
finding.covers-nothing.fix: {es: Quita `cubre` o añade `ataque`., en: "Remove `covers`, or add `attack`."}
finding.unknown-setting: {es: "La carpeta `{setting}` no es una ambientación.", en: "The folder `{setting}` is not a setting."}
finding.unknown-setting.fix:
  es: "Crea data/nogum/settings/{setting}.yml, o mueve el objeto a una de estas: {settings}."
  en: "Create data/nogum/settings/{setting}.yml, or move the item to one of these: {settings}."
