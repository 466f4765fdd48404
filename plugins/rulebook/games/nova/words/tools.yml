nova.as-is: {es: "{it}", en: "{it}"}
nova.option: {es: "{grade} ({value})", en: "{grade} ({value})"}

nova.roller-page: {es: Tirador de dados, en: Dice roller}
nova.roller-page.summary:
  es: Tira Dados Nova con cualquier Atributo y Talento, y mira las probabilidades exactas.
  en: Roll Nova dice for any attribute and talent, and see the exact odds.
nova.roller-page.more:
  es: En un ataque, pon de Dificultad la Defensa del objetivo (§5.3). Las tiradas se explican en §1.
  en: For an attack, enter the target's Defence as the Difficulty (§5.3). Rolls are explained in §1.
nova.roller.attribute: {es: Atributo, en: Attribute}
nova.roller.talent: {es: Talento, en: Talent}
nova.roller.difficulty: {es: Dificultad, en: Difficulty}
nova.roller.minimum: {es: Mínimo, en: Minimum}
nova.roller.advantages: {es: Ventajas, en: Advantages}
nova.roller.extra_actions: {es: Acciones adicionales, en: Extra actions}
nova.roller.opposed: {es: Tirada enfrentada, en: Opposed roll}
nova.roller.exhausted: {es: Sin Energía, en: No Energy}
nova.roller.options: {es: Más opciones, en: More options}
nova.roller.less: {es: "{name}: restar 1", en: "{name}: lower by 1"}
nova.roller.more: {es: "{name}: sumar 1", en: "{name}: raise by 1"}
nova.roller.roll: {es: Tirar, en: Roll}
nova.roller.advantage: {es: Ventaja, en: Advantage}
nova.roller.odds: {es: Probabilidades, en: Odds}
nova.roller.reach: {es: Éxitos, en: Successes}
nova.roller.at-least: {es: "{count} o más", en: "{count} or more"}
nova.roller.history: {es: Últimas tiradas, en: Last rolls}

nova.builder-page: {es: Creador de personajes, en: Character builder}
nova.builder-page.summary:
  es: Crea un personaje de Nova y comprueba sobre la marcha que cumple las reglas.
  en: Make a Nova character, and check as you go that it keeps to the rules.
nova.builder-page.intro:
  es: Rellena la ficha siguiendo los tres pasos de §6.
  en: Fill in the sheet by the three steps of §6.
nova.builder-page.attributes:
  es: Reparte {=creation.attributes.increments} incrementos desde {=creation.start}, sin pasar de {=creation.attributes.cap}. Rebajar un Atributo te da más.
  en: Share out {=creation.attributes.increments} increments from {=creation.start}, up to {=creation.attributes.cap}. Lowering an attribute gives you more.
nova.builder-page.talents:
  es: Reparte {=creation.talents.increments} incrementos desde {=creation.start}, sin pasar de {=creation.talents.cap}. Los que no subas caen un Grado.
  en: Share out {=creation.talents.increments} increments from {=creation.start}, up to {=creation.talents.cap}. Those that you do not raise drop a Grade.
nova.builder-page.development:
  es: Gasta {=creation.development.points} PD en la columna «Comprado» de arriba, o en Ventajas. Una Desventaja lleva un coste negativo.
  en: Spend {=creation.development.points} DP in the “Bought” column above, or on Perks. A Drawback has a negative cost.
nova.builder-page.open: {es: Abrir en el creador de personajes, en: Open in the builder}
nova.builder.unnamed: {es: Personaje sin nombre, en: Unnamed character}
nova.builder.unnamed-perk: {es: Sin nombre, en: Unnamed}
nova.builder.sheets: {es: Tus fichas, en: Your sheets}
nova.builder.new: {es: Nueva, en: New}
nova.builder.from: {es: Empezar con, en: Start from}
nova.builder.from-blank: {es: Una ficha en blanco, en: A blank sheet}
nova.builder.from-copy: {es: Una copia de esta ficha, en: A copy of this sheet}
nova.builder.from-case: {es: Un personaje de ejemplo, en: An example character}
nova.builder.start: {es: Empezar, en: Start}
nova.builder.copy-of: {es: "{name} (copia)", en: "{name} (copy)"}
nova.builder.no-such-start:
  es: Este libro no tiene el personaje que pide el enlace.
  en: This book does not have the character that the link asks for.
nova.builder.exported-illegal:
  es: Ficha exportada. Se puede volver a importar, pero un libro no la admitirá hasta que corrijas sus errores.
  en: Exported. You can import it again, but a book will not accept it until its errors are put right.
nova.builder.unsaved: {es: "{name} (sin guardar)", en: "{name} (not saved)"}
nova.builder.print: {es: Imprimir, en: Print}
nova.builder.undo: {es: Deshacer, en: Undo}
nova.builder.import: {es: Importar, en: Import}
nova.builder.export: {es: Exportar, en: Export}
nova.builder.share: {es: Compartir, en: Share}
nova.builder.delete: {es: Borrar, en: Delete}
nova.builder.confirm: {es: "¿Borrar «{name}» de este navegador?", en: "Delete “{name}” from this browser?"}
nova.builder.deleted: {es: "Se ha borrado «{name}».", en: "“{name}” has been deleted."}
nova.builder.opened: {es: "«{name}» está ya entre tus fichas.", en: "“{name}” is now among your sheets."}
nova.builder.link: {es: Enlace a esta ficha, en: Link to this sheet}
nova.builder.copied: {es: Enlace copiado., en: The link has been copied.}
nova.builder.copy: {es: Copia el enlace para compartir la ficha., en: Copy the link to share the sheet.}
nova.builder.saving:
  es: Cada cambio se guarda en este navegador. Exporta la ficha para tener una copia.
  en: Each change is saved in this browser. Export the sheet to keep a copy.
nova.builder.name: {es: Nombre, en: Name}
nova.builder.concept: {es: Concepto, en: Concept}
nova.builder.attributes: {es: Atributos, en: Attributes}
nova.builder.talents: {es: Talentos, en: Talents}
nova.builder.development: {es: Desarrollo, en: Development}
nova.builder.shared: {es: Grado, en: Grade}
nova.builder.bought: {es: Comprado, en: Bought}
nova.builder.final: {es: Final, en: Final}
nova.builder.speciality: {es: Especialidad, en: Speciality}
nova.builder.perk: {es: Ventaja o Desventaja, en: Perk or Drawback}
nova.builder.cost: {es: PD, en: DP}
nova.builder.add-perk: {es: Añadir Ventaja o Desventaja, en: Add a Perk or Drawback}
nova.builder.remove-perk: {es: Quitar, en: Remove}
nova.builder.perk-note: {es: Qué hace, en: What it does}
nova.builder.note: {es: Nota, en: Note}
nova.builder.add-note: {es: Añadir nota, en: Add a note}
nova.builder.reason: {es: "Motivo, si pasas de un tope", en: "Your reason, if you pass a cap"}
nova.builder.base: {es: "Base del grupo, si la hay", en: "The group's base, if any"}
nova.builder.figures: {es: La ficha, en: The sheet}
nova.builder.sums: {es: Las cuentas, en: The sums}
nova.builder.findings: {es: Comprobación, en: The check}
nova.builder.legal: {es: La ficha cumple las reglas., en: The sheet keeps to the rules.}
nova.builder.verdict:
  es: "{errors} {errors|error|errores} y {warnings} {warnings|aviso|avisos}."
  en: "{errors} {errors|error|errors} and {warnings} {warnings|warning|warnings}."
nova.builder.is-error: {es: Error, en: Error}
nova.builder.is-warning: {es: Aviso, en: Warning}
