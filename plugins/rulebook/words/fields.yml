# A data file may write a field by its name here, `field.NAME`, in any language. `spelling.KEY`
# lists other ways to write the field or value that KEY names, separated by commas.
field.es: {es: Español, en: Spanish}
spelling.field.es: {es: "Castellano, Esp", en: Spa}
field.en: {es: Inglés, en: English}
spelling.field.en: {es: Ing, en: Eng}
field.name: {es: Nombre, en: Name}
field.title: {es: Título, en: Title}
field.summary: {es: Resumen, en: Summary}
field.notes: {es: Notas, en: Notes}
spelling.field.notes: {es: Nota, en: Note}
field.format: {es: Formato, en: Format}
field.languages: {es: Idiomas, en: Languages}
field.games: {es: Juegos, en: Games}
field.tagline: {es: Lema, en: Tagline}
field.notice: {es: Aviso, en: Notice}
field.handouts: {es: Ayudas, en: Handouts}
field.credit: {es: Crédito, en: Credit}
field.contents: {es: Índice, en: Contents}
field.pages: {es: Páginas, en: Pages}
field.columns: {es: Columnas, en: Columns}
field.rows: {es: Filas, en: Rows}
field.cells: {es: Celdas, en: Cells}
field.roll: {es: Tirada, en: Roll}
field.die: {es: Dado, en: Die}
field.terms: {es: Términos, en: Terms}
field.meaning: {es: Significado, en: Meaning}
field.section: {es: Sección, en: Section}
field.also: {es: También, en: Also}
field.order: {es: Orden, en: Order}
field.number: {es: Número, en: Number}
field.kind: {es: Tipo, en: Kind}
spelling.field.kind: {es: Clase, en: Type}
field.source: {es: Fuente, en: Source}
field.concept: {es: Concepto, en: Concept}
field.example: {es: Ejemplo, en: Example}
field.when: {es: Cuándo, en: When}
field.former_ids: {es: Ids anteriores, en: Former ids}
