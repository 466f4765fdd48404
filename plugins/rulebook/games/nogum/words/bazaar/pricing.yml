nogum.price.nothing: {es: gratis, en: free}
nogum.price.points: {es: "{points} {points|punto|puntos}", en: "{points} {points|point|points}"}
nogum.price.keys: {es: "{keys} {keys|Llave|Llaves}", en: "{keys} {keys|Key|Keys}"}
nogum.price.points-keys:
  es: "{points} {points|punto|puntos} y {keys} {keys|Llave|Llaves}"
  en: "{points} {points|point|points} and {keys} {keys|Key|Keys}"

nogum.rule.plain: {es: Equipo corriente, en: Plain gear}
nogum.rule.damage: {es: Daño, en: Damage}
nogum.rule.reaper: {es: Precio de la Parca, en: The Reaper's price}
nogum.rule.dodge: {es: Esquiva, en: Dodge}
nogum.rule.soak: {es: Absorción, en: Soak}
nogum.rule.soak-cap: {es: Tope de absorción, en: Capped soak}
nogum.rule.permit: {es: Permiso, en: Permit}
nogum.rule.bonus: {es: Bono, en: Bonus}
nogum.rule.level: {es: Niveles, en: Levels}
nogum.rule.grid: {es: Ámbito entero, en: Whole Sphere}
nogum.rule.companion: {es: Compañero, en: Companion}
nogum.rule.covered: {es: Ya pagado, en: Already paid}
nogum.rule.adjustment: {es: Ajuste, en: Adjustment}
nogum.rule.free: {es: No se paga, en: Not paid for}

# One line of a tally: `nogum.line.RULE`, or `nogum.line.RULE.CASE`.
nogum.line.about: {es: "{about}: {step}", en: "{about}: {step}"}
nogum.line.plain: {es: Sin etiquetas ni efectos que pagar, en: No tags or effects to pay for}
nogum.line.damage: {es: "Daño {damage}, que nunca se cobra", en: "Damage {damage}, which is never charged"}
nogum.line.reaper:
  es: "Parca {level}, {levels} {levels|nivel|niveles} sobre el portador: {keys} × {factor}, al alza"
  en: "Reaper {level}, {levels} {levels|level|levels} above the bearer: {keys} × {factor}, rounded up"
nogum.line.dodge.full: {es: "Total: no le quita nada al defensor", en: "Full: the defender loses nothing"}
nogum.line.dodge.easy: {es: "Fácil: un inconveniente no descuenta", en: "Easy: a drawback earns no refund"}
nogum.line.dodge.partial: {es: "Parcial: siempre entra algo", en: "Partial: something always gets through"}
nogum.line.dodge.hard: {es: "Difícil: penaliza al defensor", en: "Hard: the defender takes a penalty"}
nogum.line.dodge.none: {es: "Nula: anula una defensa", en: "None: it cancels a defence"}
nogum.line.soak: {es: "{soak}: no le quita nada al defensor", en: "{soak}: the defender loses nothing"}
nogum.line.soak.none: {es: "Nula: anula una defensa", en: "None: it cancels a defence"}
nogum.line.soak.reaper: {es: "Nula: viene con la Parca", en: "None: it comes with the Reaper"}
nogum.line.soak-cap: {es: "Máx {cap}, por debajo del daño ({damage})", en: "Max {cap}, below the damage ({damage})"}
nogum.line.soak-cap.idle: {es: "Máx {cap}, que basta para parar el daño ({damage})", en: "Max {cap}, enough to stop the damage ({damage})"}
nogum.line.permit: {es: un permiso permanente, en: one lasting permit}
nogum.line.bonus: {es: "vale como un bono de {amount}", en: "worth a bonus of {amount}"}
nogum.line.level: {es: "{levels} {levels|nivel|niveles} en una Disciplina", en: "{levels} {levels|level|levels} in one Discipline"}
nogum.line.level.several:
  es: "{levels} {levels|nivel|niveles} en {count} Disciplinas, {count} × {keys}"
  en: "{levels} {levels|level|levels} in {count} Disciplines, {count} × {keys}"
nogum.line.grid:
  es: "{levels} {levels|nivel|niveles} de Rejilla, {rate} × {rung}"
  en: "{levels} Grid {levels|level|levels}, {rate} × {rung}"
nogum.line.grid.upgrade:
  es: "{levels} {levels|nivel|niveles} de Rejilla, {rate} × {rung}, menos {owned} que el portador ya tiene"
  en: "{levels} Grid {levels|level|levels}, {rate} × {rung}, less the {owned} that the bearer already has"
nogum.line.companion: {es: lo que cueste su ficha, en: what its sheet costs}
nogum.line.covered: {es: "{tag}: lo cubre un efecto de más abajo", en: "{tag}: an effect below pays for it"}
nogum.line.adjustment.effect:
  es: "{adjustment} (× {factor}, al alza) sobre la línea anterior: de {from} a {to}"
  en: "{adjustment} (× {factor}, rounded up) on the line above: from {from} to {to}"
nogum.line.adjustment.item:
  es: "{adjustment} (× {factor}, al alza) sobre el total: de {from} a {to}"
  en: "{adjustment} (× {factor}, rounded up) on the total: from {from} to {to}"
nogum.line.free.single-use: {es: Se gasta con un solo uso, en: One use spends it}
nogum.line.free.harms-user: {es: Solo daña a quien lo usa, en: It harms only its user}
nogum.working.line: {es: "{rule} · {step} → {price}", en: "{rule} · {step} → {price}"}
nogum.working.total: {es: "Total: {price}", en: "Total: {price}"}
nogum.working.declared: {es: "Precio que declara el archivo: {price}.", en: "The price that the file declares: {price}."}

nogum.tally.step: {es: Regla, en: Rule}
nogum.tally.points: {es: Puntos, en: Points}
nogum.tally.keys: {es: Llaves, en: Keys}
nogum.tally.total: {es: Total, en: Total}
nogum.tally.derived: {es: Según las reglas, en: By the rules}
nogum.tally.printed: {es: "Precio del autor, que es el que vale", en: "The author's price, which stands"}
nogum.exception.contradiction: {es: El precio impreso contradice una regla, en: The printed price contradicts a rule}
nogum.exception.judgement: {es: El precio impreso es cuestión de criterio, en: The printed price is a matter of judgement}
nogum.exceptions: {es: Excepciones, en: Exceptions}
nogum.exceptions.intro:
  es: Estos precios del autor no salen de las reglas. El Bazar los respeta, y aquí los tienes junto a los calculados para que tu mesa elija.
  en: The rules do not yield these prices of the author's. The Bazaar keeps them, and here they stand beside the derived ones so that your table can choose.
nogum.exceptions.item: {es: Objeto, en: Item}
nogum.exceptions.printed: {es: Impreso, en: Printed}
nogum.exceptions.derived: {es: Calculado, en: Derived}
nogum.exceptions.why: {es: Motivo, en: Why}
nogum.exceptions.contradiction: {es: "Contradicen una regla ({count})", en: "Those that contradict a rule ({count})"}
nogum.exceptions.judgement: {es: "Son cuestión de criterio ({count})", en: "Those that are matters of judgement ({count})"}

nogum.pricing: {es: Cómo se pone precio, en: How prices are worked out}
nogum.pricing.intro:
  es: Los puntos pagan lo que mejora una tirada; las Llaves, lo que anula una defensa o permite lo imposible. El Acceso no se calcula, porque solo dice lo difícil que es conseguir algo.
  en: Points pay for what improves a roll; Keys, for what cancels a defence or allows the impossible. Access is not calculated, since it only says how hard a thing is to come by.
nogum.pricing.rules: {es: Regla por regla, en: Rule by rule}
nogum.pricing.plain:
  es: Lo que no ataca ni tiene efectos solo pide Acceso. Las etiquetas de combate se cobran únicamente en un ataque.
  en: Something with no attack and no effects needs only Access. Combat tags are charged on an attack alone.
nogum.pricing.damage:
  es: "El número de daño, de 0 a {max_damage}, es gratis. También lo son la barra a la que va, el área y los efectos secundarios."
  en: "The damage number, from 0 to {max_damage}, is free. So are the bar that it goes to, its area and its side effects."
nogum.pricing.reaper:
  es: "Cuenta los niveles que la Parca le saca al portador, págalos como en una Disciplina y multiplica por {reaper_factor}, al alza. «Cualquier nivel» es el más alto del mundo: el {top_level}, si no se pacta otro. Incluye Abs: Nula y no necesita permiso de hechizo; la esquiva y el tope de absorción van aparte."
  en: "Count the levels by which the Reaper tops its bearer, price them as for one Discipline, and multiply by {reaper_factor}, rounding up. “Any level” is the highest in the world: {top_level}, unless you agree otherwise. It includes Soak: None and needs no spell permit; its Dodge tag and a capped soak are extra."
nogum.pricing.dodge:
  es: "Parcial cuesta {dodge_partial}; Difícil, {dodge_hard}; y Nula, {dodge_none}, aunque solo valga en un caso. Fácil no devuelve nada, como ningún otro inconveniente."
  en: "Partial costs {dodge_partial}, Hard {dodge_hard} and None {dodge_none}, even if it holds in only one case. Easy refunds nothing, and nor does any other drawback."
nogum.pricing.soak:
  es: "Nula cuesta {soak_none}, aunque solo valga en un caso. Total, Mente, Voluntad y Reputación son gratis."
  en: "None costs {soak_none}, even if it holds in only one case. Full, Mind, Will and Reputation are free."
nogum.pricing.soak-cap:
  es: "Máx N cuesta {soak_cap} cuando N es menor que el daño; si no, no estorba y es gratis. La Parca cuenta como Daño {max_damage}."
  en: "Max N costs {soak_cap} when N is less than the damage; otherwise it hinders nobody and is free. The Reaper counts as Damage {max_damage}."
nogum.pricing.permit:
  es: "Poder hacer algo que ninguna habilidad concede cuesta {permit}. Los hechizos y el daño sin arma son permisos; las técnicas corporales y sociales, no."
  en: "Being able to do what no skill grants costs {permit}. Spells and damage without a weapon are permits; bodily and social techniques are not."
nogum.pricing.bonus:
  es: "Cuesta {bonus} cada +1 tuyo, cada −1 del rival y cada punto de absorción fija. Quedarte el mejor de dos dados, o imponer el peor, vale por 2."
  en: "Each +1 for you, each −1 for an opponent and each point of fixed soak costs {bonus}. Keeping the better of two dice, or forcing the worse, counts as 2."
nogum.pricing.level:
  es: "Subir n niveles cuesta {ladder} Llaves por cada Disciplina. Un vehículo paga una sola, que cubre también su Parca."
  en: "Rising n levels costs {ladder} Keys for each Discipline. A vehicle pays for just one, which also covers its Reaper."
nogum.pricing.grid:
  es: "Subir un Ámbito entero cuesta {grid_keys} veces lo que una Disciplina. En un traje, eso cubre sus armas, pero no el vuelo."
  en: "Raising a whole Sphere costs {grid_keys} times as much as one Discipline. On a suit, that covers its weapons, but not flight."
nogum.pricing.companion:
  es: "Un compañero cuesta lo que sume su ficha, y nunca menos de {companion}."
  en: "A companion costs whatever its sheet comes to, and never less than {companion}."
nogum.pricing.covered:
  es: Nada se cobra dos veces. Si un efecto ya explica una etiqueta, la etiqueta no suma.
  en: Nothing is charged twice. When an effect already accounts for a tag, the tag adds nothing.
nogum.pricing.adjustment:
  es: Multiplica puntos y Llaves por separado y redondea al alza, de modo que lo que se paga nunca baja de 1. El de un efecto se aplica a ese efecto; el del objeto, una sola vez y al final. El Acceso no cambia.
  en: Multiply points and Keys separately and round up, so that whatever is paid for never drops below 1. An effect's Adjustment applies to that effect; the item's applies once, at the end. Access never changes.
nogum.pricing.free:
  es: Lo que se gasta con un uso, o solo daña a quien lo usa, es gratis lleve las etiquetas que lleve.
  en: Whatever one use spends, or harms only its user, is free whatever its tags.
nogum.pricing.bearer.title: {es: Portadores de más nivel, en: Bearers of a higher level}
nogum.pricing.bearer:
  es: Los precios son para un portador de nivel 1. Quien esté más arriba paga la Parca y los niveles por el salto que le falte, y un Ámbito entero por la diferencia de precio. Las etiquetas cuestan lo mismo.
  en: Prices are for a bearer of level 1. Someone higher pays for the Reaper and for levels by the gap that remains, and for a whole Sphere by the difference in price. Tags cost the same.
nogum.formula.square: {es: n², en: n²}
nogum.formula.flat: {es: 3n−2, en: 3n−2}
nogum.rates.what: {es: Qué, en: What}
nogum.rates.price: {es: Precio, en: Price}
nogum.rates.when: {es: Cuándo, en: When}
nogum.rates.soak-cap: {es: "Abs: Máx N, con N menor que el daño", en: "Soak: Max N, with N below the damage"}
nogum.rates.bonus: {es: Cada +1 de bono, en: Each +1 of bonus}
nogum.rates.permit: {es: Un permiso, en: A permit}
nogum.rates.level: {es: Un nivel en una Disciplina, en: One level in a Discipline}
nogum.rates.grid: {es: Un nivel en un Ámbito, en: One level in a Sphere}
nogum.rungs: {es: "Llaves por subir n niveles ({ladder})", en: "Keys to rise n levels ({ladder})"}
nogum.rungs.levels: {es: Niveles, en: Levels}
nogum.rungs.discipline: {es: Disciplina, en: Discipline}
nogum.rungs.limited: {es: Limitada, en: Limited}
nogum.rungs.sphere: {es: Ámbito, en: Sphere}

