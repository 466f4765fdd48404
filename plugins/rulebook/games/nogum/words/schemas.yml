# What an editor says of each field of NOGUM's files.

# An item.
schema.nogum.item.category:
  es: Qué clase de objeto es. No cambia el precio.
  en: What sort of item it is. It does not change the price.
schema.nogum.item.group:
  es: El `id` de uno de los grupos de su ambientación.
  en: The `id` of one of its setting's groups.
schema.nogum.item.access:
  es: Lo difícil que es conseguirlo, de 0 a 3. Se omite en un poder.
  en: How hard it is to come by, from 0 to 3. Left out for a power.
schema.nogum.item.attack:
  es: Sus etiquetas de combate. Se omite si no ataca.
  en: Its combat tags. Left out if it is no attack.
schema.nogum.item.effects:
  es: Lo que hace además de atacar. Cada efecto se paga aparte.
  en: What it does besides attacking. Each effect is paid for separately.
schema.nogum.item.adjustment:
  es: El Ajuste de todo el objeto, que se aplica al final.
  en: The whole item's Adjustment, applied last.
schema.nogum.item.free:
  es: "Por qué no cuesta nada: se gasta al usarlo, o solo daña a quien lo usa."
  en: "Why it costs nothing: one use spends it, or it harms only its user."
schema.nogum.item.price:
  es: Lo que dan las reglas. `rulebook check --fix` lo escribe por ti.
  en: What the rules give. `rulebook check --fix` writes it for you.
schema.nogum.item.price_note:
  es: Una coletilla para el precio, como «por hechizo».
  en: A few words to go with the price, such as “per spell”.
schema.nogum.item.exception:
  es: Conserva un precio impreso que las reglas no dan.
  en: Keeps a printed price that the rules do not yield.
schema.nogum.item.image:
  es: "Su imagen: la ruta del archivo o, con más detalle, `file`, `alt`, `caption` y `credit`."
  en: "Its picture: the file's path or, to say more, `file`, `alt`, `caption` and `credit`."
schema.nogum.item.source:
  es: "De dónde sale: libro, página o autoría."
  en: "Where it comes from: a book, a page or an author."
schema.nogum.item.spell:
  es: "Es un hechizo: pide una habilidad arcana y se tasa desde el nivel Arcano."
  en: "It is a spell: it needs an Arcane skill, and is priced from the Arcane level."
schema.nogum.item.intended:
  es: Las rarezas de precio que son a propósito, para que no den aviso.
  en: The oddities of its price that are meant, so that they raise no warning.
schema.nogum.item.distinct_from:
  es: Los objetos de nombre parecido que no son este.
  en: The items with a similar name that are not this one.
schema.nogum.attack.damage:
  es: Las casillas que tacha un golpe limpio, o `special`. No se combina con `reaper`.
  en: The boxes that a clean hit fills, or `special`. Not together with `reaper`.
schema.nogum.attack.reaper:
  es: El nivel de Rejilla de la Parca, desde 2, o `any`. No se combina con `damage`.
  en: The Reaper's Grid level, from 2 up, or `any`. Not together with `damage`.
schema.nogum.attack.bar:
  es: La barra a la que va el daño.
  en: The bar that the damage goes to.
schema.nogum.attack.dodge:
  es: Cuánto sirve esquivarlo.
  en: How much good it does to dodge it.
schema.nogum.attack.soak:
  es: Cuánto se puede absorber, o con qué.
  en: How much of it can be soaked, or with what.
schema.nogum.attack.damage_note:
  es: Un matiz del daño, como «en área». No cuesta nada.
  en: A qualifier of the damage, such as “over an area”. It costs nothing.
schema.nogum.attack.dodge_note:
  es: Cuándo vale la etiqueta de esquiva. No la abarata.
  en: When the Dodge tag holds. It makes it no cheaper.
schema.nogum.attack.soak_note:
  es: Cuándo vale la etiqueta de absorción. No la abarata.
  en: When the Soak tag holds. It makes it no cheaper.
schema.nogum.effect.kind:
  es: El tipo de efecto. `bonus` pide `amount`; `level` y `grid`, `levels`.
  en: The kind of effect. `bonus` needs `amount`; `level` and `grid` need `levels`.
schema.nogum.effect.amount:
  es: El tamaño del bono; negativo si resta al rival.
  en: The size of the bonus; negative if it hinders an opponent.
schema.nogum.effect.levels:
  es: Cuántos niveles sube.
  en: How many levels it adds.
schema.nogum.effect.count:
  es: A cuántas Disciplinas afecta un `level`. Por defecto, a una.
  en: How many Disciplines a `level` raises. One, by default.
schema.nogum.effect.sheet:
  es: Lo que cuesta la ficha de un compañero.
  en: What a companion's sheet costs.
schema.nogum.effect.adjustment:
  es: El Ajuste de este efecto solo.
  en: The Adjustment of this effect alone.
schema.nogum.effect.covers:
  es: Las etiquetas del ataque que este efecto ya paga.
  en: The attack's tags that this effect already pays for.
schema.nogum.effect.for:
  es: Para qué sirve, en pocas palabras. Aparece en la cuenta.
  en: What it is for, in a few words. It shows in the tally.
schema.nogum.price.points:
  es: Puntos de habilidad.
  en: Skill points.
schema.nogum.price.keys:
  es: Llaves.
  en: Keys.
schema.nogum.price-exception.derived:
  es: El precio que dan las reglas. Se comprueba.
  en: The price that the rules give. It is checked.
schema.nogum.price-exception.reason:
  es: Por qué difieren los dos precios. Lo ve quien lee.
  en: Why the two prices differ. Readers see it.
schema.nogum.price-exception.kind:
  es: Si el precio impreso contradice una regla o es cuestión de criterio.
  en: Whether the printed price contradicts a rule or is a matter of judgement.

# A setting and a tone card.
schema.nogum.setting.order:
  es: "Su puesto en el Bazar: los números bajos van antes."
  en: "Its place in the Bazaar: low numbers come first."
schema.nogum.setting.any_world:
  es: Si sus objetos valen en cualquier mundo. Las campañas nuevas la incluyen siempre.
  en: Whether its items suit any world. New campaigns always include it.
schema.nogum.setting.groups:
  es: Los apartados en que se reparten sus objetos.
  en: The headings that its items are sorted under.
schema.nogum.tone-card.reading:
  es: Qué dado cuenta, o si se suman.
  en: Which die counts, or whether they are added.
schema.nogum.tone-card.tn:
  es: El total que hay que alcanzar.
  en: The total to reach.
schema.nogum.tone-card.fumble:
  es: "La banda de pifia, antes de sumar el bono: `1` o `1-2`."
  en: "The fumble band, before the bonus is added: `1` or `1-2`."
schema.nogum.tone-card.critical:
  es: La banda de crítico, antes de sumar el bono.
  en: The critical band, before the bonus is added.
schema.nogum.tone-card.cost:
  es: Los totales que son un éxito con coste.
  en: The totals that are a success at a cost.
schema.nogum.tone-card.doubles:
  es: Los dos dados deben caer en la banda.
  en: Both dice must fall in the band.
schema.nogum.tone-card.place:
  es: Su casilla del Cuadrante, si tiene.
  en: Its square of the Quadrant, if it has one.
schema.nogum.tone-card.mood:
  es: El tono que da, en una frase.
  en: The tone that it sets, in one sentence.
schema.nogum.tone-card.advice:
  es: Cuándo elegirla.
  en: When to choose it.

# A case file.
schema.nogum.case.concept:
  es: Quién es, en una línea.
  en: Who they are, in one line.
schema.nogum.case.order:
  es: "Su puesto en la lista: los números bajos van antes."
  en: "Its place in the list: low numbers come first."
schema.nogum.case.recipe:
  es: El número de su receta. Sin ella, el mundo tiene todos los Ámbitos y ningún techo.
  en: Its recipe's number. Without one, the world has every Sphere and no ceiling.
schema.nogum.case.card:
  es: La tarjeta de tono, como `epic`. Por defecto, la de la receta.
  en: The tone card, such as `epic`. The recipe's, by default.
schema.nogum.case.zoom:
  es: El zoom de la vida. Por defecto, el de la receta.
  en: The zoom of its health. The recipe's, by default.
schema.nogum.case.bars:
  es: Barras renombradas o añadidas. Por defecto, las de la receta.
  en: Renamed or added bars. The recipe's, by default.
schema.nogum.case.modules:
  es: Módulos del Baúl, además de los de la receta.
  en: Modules of the Rules Chest, besides the recipe's.
schema.nogum.case.ceiling:
  es: El techo propio de la mesa, Ámbito por Ámbito.
  en: The table's own ceiling, Sphere by Sphere.
schema.nogum.case.ladder:
  es: La escalera con que se pagan los niveles.
  en: The ladder by which levels are paid for.
schema.nogum.case.absent:
  es: Los Ámbitos que no existen en el mundo de la mesa, diga lo que diga la receta.
  en: The Spheres that the table's world lacks, whatever the recipe says.
schema.nogum.case.arcane_at_table:
  es: Alguien de la mesa tiene Arcano, así que todos reciben más puntos.
  en: Someone at the table has Arcane, so everyone gets more points.
schema.nogum.case.experience:
  es: Lo que la mesa añade o quita a cada monedero.
  en: What the table adds to each purse, or takes from it.
schema.nogum.case.grid:
  es: Su nivel en cada Ámbito. El que se omite está a 1.
  en: Its level in each Sphere. One left out is at 1.
schema.nogum.case.skills:
  es: "Dominios y Disciplinas, por su identificador: `dexterity`, `stealth`."
  en: "Domains and Disciplines, by id: `dexterity`, `stealth`."
schema.nogum.case.signatures:
  es: Sus Firmas. Cada una pide tener su Disciplina.
  en: Its Signatures. Each needs its Discipline.
schema.nogum.case.keys:
  es: Sus Llaves propias.
  en: Its own Keys.
schema.nogum.case.blank_keys:
  es: Cuántas Llaves deja en blanco.
  en: How many Keys are left blank.
schema.nogum.case.borrowed_keys:
  es: Sus Llaves prestadas, que no se pagan.
  en: Its borrowed Keys, which are not paid for.
schema.nogum.case.spells:
  es: Hechizos propios, tasados como objetos. Piden una habilidad arcana.
  en: Spells of its own, priced like items. They need an Arcane skill.
schema.nogum.case.transformations:
  es: Formas que suben su nivel durante una escena.
  en: Forms that raise its level for a scene.
schema.nogum.case.gear:
  es: "Objetos del Bazar: el identificador, o `{item: …}` con más datos."
  en: "Bazaar items: the id, or `{item: …}` with more details."
schema.nogum.case.effort:
  es: El objeto de `gear` conseguido con esfuerzo, un paso por encima de sus Recursos.
  en: The item of `gear` got with effort, one step beyond its Resources.
schema.nogum.case.companions:
  es: Aliados con ficha propia.
  en: Allies with a sheet of their own.
schema.nogum.case.advantages:
  es: Ventajas propias, tasadas como objetos.
  en: Advantages of its own, priced like items.
schema.nogum.case.flaws:
  es: Sus lacras.
  en: Its flaws.
schema.nogum.case.printed:
  es: El total que imprime la fuente, si las compras dan otro.
  en: The total that the source prints, if the purchases give another.
schema.nogum.case.notes:
  es: Una lista de párrafos, cada uno en todos los idiomas.
  en: A list of paragraphs, each in every language.
schema.nogum.experience.points:
  es: Puntos de más o, si es negativo, de menos.
  en: Extra points or, if negative, fewer.
schema.nogum.experience.keys:
  es: Llaves de más o, si es negativo, de menos.
  en: Extra Keys or, if negative, fewer.
schema.nogum.experience.grid:
  es: Niveles de Rejilla concedidos gratis, por Ámbito.
  en: Grid levels granted free, by Sphere.
schema.nogum.signature.discipline:
  es: La Disciplina de la que cuelga.
  en: The Discipline that it hangs from.
schema.nogum.key.discipline:
  es: La Disciplina que sube.
  en: The Discipline that it raises.
schema.nogum.key.levels:
  es: Cuántos niveles la sube.
  en: How many levels it adds.
schema.nogum.key.adjustment:
  es: El Ajuste de la Llave.
  en: The Key's Adjustment.
schema.nogum.key.for:
  es: Qué la limita o la potencia.
  en: What limits or enhances it.
schema.nogum.power.attack:
  es: Sus etiquetas de combate, como en un objeto.
  en: Its combat tags, as in an item.
schema.nogum.power.effects:
  es: Sus efectos, como en un objeto.
  en: Its effects, as in an item.
schema.nogum.power.adjustment:
  es: El Ajuste del conjunto.
  en: The Adjustment of the whole.
schema.nogum.transformation.sphere:
  es: El Ámbito que sube entero. No se combina con `disciplines`.
  en: The Sphere that it raises whole. Not together with `disciplines`.
schema.nogum.transformation.disciplines:
  es: Las Disciplinas que sube. No se combina con `sphere`.
  en: The Disciplines that it raises. Not together with `sphere`.
schema.nogum.transformation.levels:
  es: Cuántos niveles sube.
  en: How many levels it adds.
schema.nogum.transformation.adjustment:
  es: El Ajuste de la transformación.
  en: The transformation's Adjustment.
schema.nogum.gear.item:
  es: El identificador del objeto en el Bazar.
  en: The item's id in the Bazaar.
schema.nogum.gear.sphere:
  es: El Ámbito desde cuyo nivel se tasa. Por defecto, el de su ataque.
  en: The Sphere from whose level it is priced. Its attack's, by default.
schema.nogum.gear.gift:
  es: "Es un regalo del Director: ni pide Acceso ni se paga."
  en: "It is the GM's gift: it needs no Access and is not paid for."
schema.nogum.companion.acts_alone:
  es: Actúa por su cuenta, así que lo suyo se paga como Potenciado.
  en: It acts by itself, so what is its own is paid for as Enhanced.
schema.nogum.companion.shared:
  es: Lo que la pareja compra una sola vez.
  en: What the pair buys only once.
schema.nogum.companion.skills:
  es: Los Dominios y Disciplinas que son solo suyos.
  en: The Domains and Disciplines that are its alone.
schema.nogum.companion.signatures:
  es: Las Firmas que son solo suyas.
  en: The Signatures that are its alone.
schema.nogum.companion.grid:
  es: Su nivel en cada Ámbito.
  en: Its level in each Sphere.
schema.nogum.companion.keys:
  es: Sus Llaves propias.
  en: Its own Keys.
schema.nogum.companion.permits:
  es: Lo que puede hacer sin habilidad, como volar.
  en: What it can do without a skill, such as flying.
schema.nogum.companion.zoom:
  es: El zoom de su vida.
  en: The zoom of its health.
schema.nogum.shared.skills:
  es: Los Dominios y Disciplinas de ambos.
  en: The Domains and Disciplines that both have.
schema.nogum.shared.signatures:
  es: Las Firmas de ambos.
  en: The Signatures that both have.
schema.nogum.flaw.points:
  es: Los puntos que da.
  en: The points that it gives.
schema.nogum.flaw.slow:
  es: Las habilidades con las que ya no puede tirar iniciativa.
  en: The skills with which it can no longer roll initiative.
schema.nogum.misprint.reason:
  es: Por qué no coinciden los totales.
  en: Why the totals differ.
schema.nogum.misprint.points:
  es: Los puntos gastados según la fuente.
  en: The points spent, according to the source.
schema.nogum.misprint.keys:
  es: Las Llaves gastadas según la fuente.
  en: The Keys spent, according to the source.

# A recipe.
schema.nogum.recipe.number:
  es: Su número, que no puede repetirse. Los personajes la citan por él.
  en: Its number, which must be unique. Case files name it by that.
schema.nogum.recipe.genre:
  es: El género, en pocas palabras.
  en: The genre, in a few words.
schema.nogum.recipe.world:
  es: Cómo es el mundo.
  en: What the world is like.
schema.nogum.recipe.ceiling:
  es: El nivel máximo de los jugadores en cada Ámbito. El que se omite no existe.
  en: The players' highest level in each Sphere. One left out does not exist.
schema.nogum.recipe.also:
  es: Un segundo título, que también sale al buscar.
  en: A second title, which search also finds.
schema.nogum.recipe.card:
  es: La tarjeta de tono, como `epic`. Si se omite, elige la mesa.
  en: The tone card, such as `epic`. Left out, the table chooses.
schema.nogum.recipe.other_cards:
  es: Otras tarjetas, y cuándo usarlas.
  en: Other cards, and when to use them.
schema.nogum.recipe.zoom:
  es: El zoom de la vida. Si se omite, elige la mesa.
  en: The zoom of health. Left out, the table chooses.
schema.nogum.recipe.other_zooms:
  es: Otros zooms, y cuándo usarlos.
  en: Other zooms, and when to use them.
schema.nogum.recipe.bars:
  es: Barras renombradas o añadidas.
  en: Renamed or added bars.
schema.nogum.recipe.modules:
  es: Los módulos del Baúl que usa, por identificador.
  en: The Rules Chest modules that it uses, by id.
schema.nogum.recipe.tables:
  es: Las tablas de `tables/` que le vienen bien.
  en: The tables from `tables/` that suit it.
schema.nogum.recipe.settings:
  es: Las ambientaciones del Bazar que le vienen bien.
  en: The Bazaar settings that suit it.
schema.nogum.recipe.items:
  es: Objetos del Bazar que destacar, por identificador.
  en: Bazaar items to point out, by id.
schema.nogum.recipe.diagnosis:
  es: Párrafos sobre lo que falló en una adaptación anterior.
  en: Paragraphs on what an earlier adaptation got wrong.
schema.nogum.recipe.play:
  es: Párrafos sobre cómo se juega.
  en: Paragraphs on how it plays.
schema.nogum.recipe.growth:
  es: Párrafos sobre lo que significa el techo.
  en: Paragraphs on what the ceiling means.
schema.nogum.recipe.example:
  es: Un momento de partida.
  en: A moment of play.
schema.nogum.other-card.card:
  es: El identificador de la tarjeta.
  en: The card's id.
schema.nogum.other-card.when:
  es: Cuándo usarla.
  en: When to use it.
schema.nogum.other-zoom.zoom:
  es: El zoom alternativo.
  en: The alternative zoom.
schema.nogum.other-zoom.when:
  es: Cuándo usarlo.
  en: When to use it.
schema.nogum.named-bar.bar:
  es: La barra que renombra, o a la que imita.
  en: The bar that it renames, or behaves like.
schema.nogum.named-bar.own:
  es: Es una barra aparte, con sus propias casillas.
  en: It is a separate bar, with boxes of its own.
schema.nogum.named-bar.campaign_zoom:
  es: La convierte en barra de campaña, con este zoom.
  en: Makes it a campaign bar, at this zoom.

# A foe.
schema.nogum.foe.motive: {es: "Qué quiere, en una frase.", en: "What it wants, in a sentence."}
schema.nogum.foe.scenery:
  es: Si es decorado. Entonces no necesita nivel ni Ámbito.
  en: Whether it is scenery. If so, it needs no level and no Sphere.
schema.nogum.foe.level: {es: Su nivel de Rejilla., en: Its Grid level.}
schema.nogum.foe.sphere: {es: El único Ámbito en el que es bueno., en: The one Sphere that it is good at.}
schema.nogum.foe.zoom: {es: El tamaño de sus barras., en: The size of its bars.}
schema.nogum.foe.weapon: {es: El id del objeto del Bazar con el que ataca., en: The id of the Bazaar item that it attacks with.}
schema.nogum.foe.armour: {es: El id del objeto del Bazar que lo protege., en: The id of the Bazaar item that protects it.}
schema.nogum.foe.own_weapon:
  es: Un ataque que no está en el Bazar, como unas garras.
  en: An attack that is not in the Bazaar, such as claws.
schema.nogum.foe.own_armour:
  es: Una protección que no está en el Bazar, como un caparazón.
  en: Protection that is not in the Bazaar, such as a shell.
schema.nogum.foe.notes: {es: Cómo pelea y cómo se le vence., en: "How it fights, and how to beat it."}
schema.nogum.foe.setting:
  es: Su ambientación. Sin ella, se ofrece en todas las campañas.
  en: Its setting. Without one, it is offered to every campaign.
