nogum.builder-page: {es: Creador de personajes, en: Character builder}
nogum.builder-page.summary:
  es: Haz una ficha mientras ves lo que te queda por gastar. Guárdala, compártela o imprímela.
  en: Make a sheet while you watch what is left to spend. Save it, share it or print it.
nogum.builder-page.kept:
  es: Las fichas se guardan solas, y solo en este navegador. Exporta las que no quieras perder.
  en: Sheets save themselves, and only in this browser. Export any that you would hate to lose.
nogum.builder-page.fold: {es: Hazlo con el creador de personajes, en: Do it in the character builder}
nogum.builder-page.open: {es: Abrir en el creador de personajes, en: Open in the builder}

# The sheets.
nogum.builder.unnamed: {es: Sin nombre, en: Unnamed}
nogum.builder.sheets: {es: Tus fichas, en: Your sheets}
nogum.builder.new: {es: Nueva, en: New}
nogum.builder.from: {es: Empezar con, en: Start from}
nogum.builder.from-blank: {es: Una ficha en blanco, en: A blank sheet}
nogum.builder.from-copy: {es: Una copia de esta ficha, en: A copy of this sheet}
nogum.builder.from-case: {es: Un expediente, en: A case file}
nogum.builder.from-recipe: {es: Una receta, en: A recipe}
nogum.builder.start: {es: Empezar, en: Start}
nogum.builder.copy-of: {es: "{name} (copia)", en: "{name} (copy)"}
nogum.builder.share: {es: Compartir, en: Share}
nogum.builder.print: {es: Imprimir, en: Print}
nogum.builder.export: {es: Exportar, en: Export}
nogum.builder.import: {es: Importar, en: Import}
nogum.builder.delete: {es: Borrar, en: Delete}
nogum.builder.undo: {es: Deshacer, en: Undo}
nogum.builder.link: {es: Enlace a esta ficha, en: Link to this sheet}
nogum.builder.copied:
  es: Enlace copiado. Lleva la ficha tal como está ahora.
  en: Link copied. It carries the sheet as it stands now.
nogum.builder.copy-by-hand:
  es: Copia el enlace. Lleva la ficha tal como está ahora.
  en: Copy the link. It carries the sheet as it stands now.
nogum.builder.opened: {es: "Ficha abierta: {name}", en: "Opened: {name}"}
nogum.builder.confirm: {es: "¿Borrar la ficha de {name}? No se puede deshacer.", en: "Delete the sheet for {name}? This cannot be undone."}
nogum.builder.deleted: {es: "Ficha borrada: {name}", en: "Deleted: {name}"}
nogum.builder.unsaved: {es: "{name} (sin guardar)", en: "{name} (not saved)"}
nogum.builder.no-such-start:
  es: Este libro no tiene el personaje o la receta que pide el enlace.
  en: This book does not have the character or recipe that the link asks for.
nogum.builder.exported-illegal:
  es: Ficha exportada. Se puede volver a importar, pero un libro no la admitirá hasta que resuelvas sus problemas.
  en: Exported. You can import it again, but a book will not accept it until its problems are solved.

# The purses and the findings.
nogum.builder.left: {es: "{count|queda|quedan} {count}", en: "{count} left"}
nogum.builder.over: {es: "{count} de más", en: "{count} over"}
nogum.builder.legal: {es: En regla, en: Legal}
nogum.builder.problems: {es: "{count} {count|problema|problemas}", en: "{count} {count|problem|problems}"}
nogum.builder.all-well:
  es: La ficha cumple las reglas. Lo que no gastes queda ahorrado.
  en: The sheet is within the rules. Whatever you leave unspent is saved up.
nogum.builder.error: {es: "Error:", en: "Error:"}
nogum.builder.warning: {es: "Aviso:", en: "Warning:"}
nogum.builder.show: {es: Ver dónde, en: Show me}
nogum.builder.drop: {es: Quitarlo de la ficha, en: Take it off the sheet}
nogum.builder.sheet: {es: La ficha, en: The sheet}
nogum.builder.transformed: {es: "{name} a nivel {level}", en: "{name} at level {level}"}

# The checker's fixes name a file's fields. These say the same of the form.
nogum.builder.fix.points-overspent:
  es: Quita alguna compra, o anota en «La mesa» la experiencia de salida.
  en: Drop a purchase, or enter your starting experience under “The table”.
nogum.builder.fix.keys-overspent:
  es: Quita alguna compra, o anota en «La mesa» la experiencia de salida.
  en: Drop a purchase, or enter your starting experience under “The table”.
nogum.builder.fix.pot-spent-twice:
  es: Renuncia a una de las dos cosas, o anota en «La mesa» las Llaves que te hayan dado.
  en: Give up one of the two, or enter under “The table” any Keys that you were given.
nogum.builder.fix.missing-prerequisite: {es: Marca la habilidad que falta., en: Tick the skill that is missing.}
nogum.builder.fix.above-ceiling:
  es: Baja el nivel, o cambia el techo en «La mesa».
  en: Lower the level, or change the ceiling under “The table”.
nogum.builder.fix.power-above-ceiling:
  es: Baja los niveles del efecto, o cambia el techo en «La mesa».
  en: Lower the effect's levels, or change the ceiling under “The table”.
nogum.builder.fix.unpaid-tag:
  es: Desmarca en «Ya incluye» lo que el efecto no paga.
  en: Under “Already pays for”, untick what the effect does not pay for.
nogum.builder.fix.unpaid-spell:
  es: Añade otro permiso, o desmarca lo que este incluye.
  en: Add another permit, or untick what this one pays for.
nogum.builder.fix.power-without-sphere:
  es: Cómpralo como nivel de Rejilla o como transformación, que sí nombran el Ámbito.
  en: Buy it as a Grid level or as a transformation, which name their Sphere.
nogum.builder.fix.above-starting-ceiling:
  es: Baja el nivel, o anota en «La mesa» las Llaves o el nivel que te hayan dado.
  en: Lower the level, or enter under “The table” the Keys or the level that you were given.
nogum.builder.fix.no-arcane-here:
  es: Quítalo, o dale un techo al Arcano en «La mesa».
  en: Remove it, or give Arcane a ceiling under “The table”.
nogum.builder.fix.absent-sphere:
  es: Quítalo, o devuelve ese Ámbito al mundo en «La mesa».
  en: Remove it, or put that Sphere back under “The table”.
nogum.builder.fix.spell-without-arcane:
  es: Compra una habilidad de Arcano. Si el poder no es mágico, apúntalo como ventaja.
  en: Buy a skill in Arcane. If the power is not magic, make it an advantage.
nogum.builder.fix.sphere-or-disciplines: {es: Elige qué sube., en: Choose what it raises.}
nogum.builder.fix.missing-field: {es: Completa lo que falta., en: Fill in what is missing.}
nogum.builder.fix.out-of-reach:
  es: Sube Recursos o elige otro objeto. Con esfuerzo se llega algo más lejos, pero solo para uno.
  en: Raise Resources, or choose another item. Effort reaches a little further, but for one item only.
nogum.builder.fix.effort-twice: {es: Deja uno solo con esfuerzo., en: Keep the effort for just one.}
nogum.builder.fix.needless-effort: {es: Guarda el esfuerzo para otro objeto., en: Save the effort for another item.}
nogum.builder.fix.too-many-items:
  es: Quita alguno. Lo cotidiano no hace falta apuntarlo.
  en: Remove one. Everyday kit need not be listed.

# The form.
nogum.builder.name: {es: Nombre, en: Name}
nogum.builder.note: {es: Nota, en: Note}
nogum.builder.more: {es: Más opciones, en: More options}
nogum.builder.none: {es: sin elegir, en: none}
nogum.builder.remove: {es: "Quitar: {name}", en: "Remove: {name}"}
nogum.builder.less-of: {es: "Menos: {name}", en: "Less: {name}"}
nogum.builder.more-of: {es: "Más: {name}", en: "More: {name}"}
nogum.builder.numbered: {es: "{name} {number}", en: "{name} {number}"}
nogum.builder.table: {es: La mesa, en: The table}
nogum.builder.no-recipe: {es: Ninguna, en: None}
nogum.builder.as-recipe: {es: Según la receta, en: As the recipe}
nogum.builder.undecided: {es: Sin decidir, en: Not chosen}
nogum.builder.zoom: {es: Zoom de vida, en: Health zoom}
nogum.builder.arcane-at-table: {es: Alguien de la mesa tiene Arcano, en: Someone at the table has Arcane}
nogum.builder.absent: {es: Ámbitos que no existen, en: Spheres that do not exist}
nogum.builder.extra-points: {es: Puntos de experiencia, en: Experience points}
nogum.builder.extra-keys: {es: Llaves de experiencia, en: Experience Keys}
nogum.builder.granted: {es: Niveles que regala la mesa, en: Levels that the table grants}
nogum.builder.ladder: {es: Escalera de precios, en: Price ladder}
nogum.builder.ladder-usual: {es: La del libro, en: The book’s}
nogum.builder.ladder-square: {es: Cuadrada, en: Square}
nogum.builder.ladder-flat: {es: Llana, en: Flat}
nogum.builder.skills: {es: Habilidades, en: Skills}
nogum.builder.skills-hint:
  es: "Un Dominio cuesta {domain} {domain|punto|puntos}, y cada Disciplina suya, {discipline} más. Al lado ves con cuánto tiras."
  en: "A Domain costs {domain} {domain|point|points}, and each Discipline under it {discipline} more. Beside each is what you roll with."
nogum.builder.discipline: {es: Disciplina, en: Discipline}
nogum.builder.bought: {es: Las que tienes, en: Those you have}
nogum.builder.signatures: {es: Firmas, en: Signatures}
nogum.builder.add-signature: {es: Añadir Firma, en: Add a Signature}
nogum.builder.levels: {es: Niveles, en: Levels}
nogum.builder.pot: {es: Rejilla y Llaves, en: Grid and Keys}
nogum.builder.pot-hint:
  es: "El bote da {keys} {keys|Llave|Llaves} o {grid:+} de Rejilla en un Ámbito, a elegir."
  en: "The pot gives either {keys} {keys|Key|Keys} or {grid:+} Grid in one Sphere."
nogum.builder.add-key: {es: Añadir Llave, en: Add a Key}
nogum.builder.adjustment: {es: Ajuste, en: Adjustment}
nogum.builder.for: {es: Para qué sirve, en: What it is for}
nogum.builder.borrowed: {es: Llave a lápiz, en: Pencilled Key}
nogum.builder.add-borrowed: {es: Añadir Llave a lápiz, en: Add a pencilled Key}
nogum.builder.powers: {es: Hechizos y transformaciones, en: Spells and transformations}
nogum.builder.add-spell: {es: Añadir hechizo, en: Add a spell}
nogum.builder.attack: {es: Ataque, en: Attack}
nogum.builder.no-attack: {es: No ataca, en: Not an attack}
nogum.builder.harms: {es: Tipo de daño, en: Kind of damage}
nogum.builder.dodge: {es: Esquiva, en: Dodge}
nogum.builder.soak: {es: Absorción, en: Soak}
nogum.builder.effect: {es: Efecto, en: Effect}
nogum.builder.kind: {es: Tipo, en: Kind}
nogum.builder.add-effect: {es: Añadir efecto, en: Add an effect}
nogum.builder.amount: {es: Bono, en: Bonus}
nogum.builder.count: {es: Disciplinas, en: Disciplines}
nogum.builder.covers: {es: Ya incluye, en: Already pays for}
nogum.builder.add-transformation: {es: Añadir transformación, en: Add a transformation}
nogum.builder.raises: {es: Qué sube, en: What it raises}
nogum.builder.some-disciplines: {es: Disciplinas sueltas, en: Single Disciplines}
nogum.builder.companions: {es: Compañeros, en: Companions}
nogum.builder.add-companion: {es: Añadir compañero, en: Add a companion}
nogum.builder.acts-alone: {es: Actúa por su cuenta, en: Takes actions of its own}
nogum.builder.shared-skills: {es: Habilidades en común, en: Shared skills}
nogum.builder.own-skills: {es: Habilidades suyas, en: Its own skills}
nogum.builder.shared-signature: {es: Firma en común, en: Shared Signature}
nogum.builder.add-shared-signature: {es: Añadir Firma en común, en: Add a shared Signature}
nogum.builder.as-yours: {es: La tuya, en: As yours}
nogum.builder.permit: {es: Permiso, en: Permit}
nogum.builder.add-permit: {es: Añadir permiso, en: Add a permit}
nogum.builder.add-advantage: {es: Añadir ventaja, en: Add an advantage}
nogum.builder.flaw: {es: Lacra, en: Flaw}
nogum.builder.add-flaw: {es: Añadir lacra, en: Add a flaw}
nogum.builder.flaw-points: {es: Puntos que da, en: Points that it gives}
nogum.builder.notes: {es: Notas, en: Notes}
nogum.builder.add-note: {es: Añadir nota, en: Add a note}

# The gear picker.
nogum.builder.search: {es: Buscar equipo, en: Search for gear}
nogum.builder.setting: {es: Ambientación, en: Setting}
nogum.builder.category: {es: Categoría, en: Category}
nogum.builder.any: {es: Todas, en: All}
nogum.builder.found: {es: "{count} {count|objeto|objetos}", en: "{count} {count|item|items}"}
nogum.builder.show-more: {es: Ver más, en: Show more}
nogum.builder.add: {es: Añadir, en: Add}
nogum.builder.add-named: {es: "Añadir: {name}", en: "Add: {name}"}
nogum.builder.added: {es: "Añadido: {name}.", en: "Added: {name}."}
nogum.builder.carried: {es: Ya lo llevas, en: On your sheet}
nogum.builder.standing.within: {es: A tu alcance, en: Within reach}
nogum.builder.standing.effort: {es: Con esfuerzo, en: With effort}
nogum.builder.standing.effort-spent: {es: Pide un esfuerzo que ya gastaste, en: Needs the effort that you have spent}
nogum.builder.standing.beyond: {es: Fuera de tu alcance, en: Out of reach}
nogum.builder.too-dear: {es: No te llega, en: More than you have left}
nogum.builder.needs-arcane: {es: Pide Arcano, en: Needs Arcane}
nogum.builder.priced-from: {es: Ámbito que fija el precio, en: Sphere that sets its price}
nogum.builder.usual: {es: Lo normal, en: As usual}
