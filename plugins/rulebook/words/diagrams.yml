# Diagrams: their fields and their findings.
field.boxes: {es: Cajas, en: Boxes}
field.arrows: {es: Flechas, en: Arrows}
field.text: {es: Texto, en: Text}
field.description: {es: Descripción, en: Description}
field.width: {es: Ancho, en: Width}
field.label: {es: Etiqueta, en: Label}
rulebook.box-look.plain: {es: Normal, en: Plain}
rulebook.box-look.label: {es: Rótulo, en: Label}
rulebook.box-look.fumble: {es: Pifia, en: Fumble}
rulebook.box-look.failure: {es: Fallo, en: Failure}
rulebook.box-look.cost: {es: Coste, en: Cost}
rulebook.box-look.success: {es: Éxito, en: Success}
rulebook.box-look.critical: {es: Crítico, en: Critical}
field.look: {es: Aspecto, en: Look}
field.to: {es: A, en: To}
schema.data-diagram.description:
  es: Todo lo que dice el diagrama, para quien no puede verlo.
  en: All that the diagram says, for whoever cannot see it.
schema.data-diagram.rows: {es: "Las filas, de arriba abajo.", en: "The rows, from the top down."}
schema.data-box.text: {es: "Sin texto, la caja deja un hueco.", en: "Without a text, the box leaves a gap."}
schema.data-box.id: {es: El nombre con el que la señalan las flechas., en: The name by which arrows point to it.}
schema.data-box.width: {es: Cuántas partes de la fila ocupa., en: How many shares of the row it takes.}
schema.data-arrow.to: {es: El id de una caja vecina., en: The id of a neighbouring box.}

finding.crowded-diagram: {es: "En una fila caben {most} cajas como mucho.", en: "A row holds at most {most} boxes."}
finding.crowded-diagram.fix: {es: Reparte las cajas en dos filas., en: Spread the boxes over two rows.}
finding.repeated-box: {es: "Dos cajas tienen el id `{id}`.", en: "Two boxes have the id `{id}`."}
finding.repeated-box.fix: {es: Dale otro a esta., en: Give this one another.}
finding.distant-box: {es: "La flecha no llega a `{id}` sin cruzar otra caja.", en: "The arrow cannot reach `{id}` without crossing another box."}
finding.distant-box.fix:
  es: Apunta a la caja de al lado, o a una de la fila anterior o de la siguiente.
  en: Point to the next box in the row, or to one in the row above or below.
