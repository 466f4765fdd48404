# Images with a caption, a credit or a layout.
finding.inline-art:
  es: "Esta imagen comparte línea con un texto, o está en una celda, un título o una nota, así que `{text}` no tiene efecto."
  en: "This image shares its line with text, or is in a cell, a title or a footnote, so `{text}` has no effect."
finding.inline-art.fix:
  es: Ponla en un párrafo aparte, en el cuerpo de la página. Con `.left` o `.right` también puede abrir un párrafo.
  en: Give it a paragraph of its own, in the body of the page. With `.left` or `.right` it may also open a paragraph.
finding.two-layouts:
  es: "Esta imagen pide a la vez `{text}` y `{other}`, y solo se aplica `{text}`."
  en: "This image asks for both `{text}` and `{other}`, and only `{text}` applies."
finding.two-layouts.fix:
  es: Deja solo una de las dos.
  en: Keep just one of them.
finding.mistyped-layout:
  es: "`{text}` no es una forma de colocar una imagen, y no tiene efecto."
  en: "`{text}` is not one of an image's layouts, and has no effect."
finding.mistyped-layout.fix:
  es: "Escribe `{good}`."
  en: "Write `{good}`."
finding.nested-layout:
  es: "`{text}` no cabe dentro de un recuadro, una lista o una entrada, así que la imagen se queda en la columna."
  en: "`{text}` cannot hold within a box, a list or an entry, so the image stays in the column."
finding.nested-layout.fix:
  es: "Lleva la imagen al cuerpo de un capítulo, o quita `{text}`."
  en: "Move the image to the body of a chapter, or remove `{text}`."
finding.stray-opener:
  es: "Esta imagen lleva `{text}` pero no abre su capítulo, así que se queda en la columna."
  en: "This image has `{text}` but does not open its chapter, so it stays in the column."
finding.stray-opener.fix:
  es: Ponla justo antes o justo después del título `#` del capítulo, que solo admite una. En otro lugar, usa `.wide`.
  en: Put it right before or right after the chapter's `#` title, which takes only one. Anywhere else, use `.wide`.
finding.needless-width:
  es: "Una imagen con `{text}` ocupa todo el ancho de la página, así que su `width` no tiene efecto."
  en: "An image with `{text}` takes the page's whole width, so its `width` has no effect."
finding.needless-width.fix:
  es: Quita `width`.
  en: Remove `width`.
finding.bad-width:
  es: "No se entiende el ancho `{text}`, así que no se aplica a la imagen."
  en: "The width `{text}` cannot be read, so the image goes without it."
finding.bad-width.fix:
  es: Escribe un porcentaje de la columna, como `50%`, o un número de píxeles, como `300`.
  en: Write a percentage of the column, such as `50%`, or a number of pixels, such as `300`.
finding.unread-image-attributes:
  es: "`{text}` no se lee como atributos de la imagen, y se muestra tal cual."
  en: "`{text}` is not read as the image's attributes, and is shown as typed."
finding.unread-image-attributes.fix:
  es: 'Sigue este modelo, con los nombres en inglés, sin comas y con la llave pegada al paréntesis: `.left width=40% caption="…" credit="…"`.'
  en: 'Follow this model, with its names and quotation marks, no commas, and no space before the brace: `.left width=40% caption="…" credit="…"`.'
finding.huge-image:
  es: "La imagen `{image}` tiene más de {limit} millones de píxeles, así que el sitio la sirve tal cual, sin reducirla."
  en: "The image `{image}` has more than {limit} million pixels, so the site serves it as it is, in no smaller size."
finding.huge-image.fix:
  es: Guárdala más pequeña. Para una página A4 entera bastan 2600 × 3600 píxeles.
  en: Save it smaller. 2,600 × 3,600 pixels are enough for a whole A4 page.
finding.damaged-image:
  es: "La imagen `{image}` está dañada o incompleta, así que el sitio la sirve tal cual, sin reducirla."
  en: "The image `{image}` is damaged or incomplete, so the site serves it as it is, in no smaller size."
finding.damaged-image.fix:
  es: Vuelve a exportarla o a copiarla.
  en: Export it or copy it again.

art.credits: {es: Créditos de las imágenes, en: Art credits}
art.summary: {es: De quién son las imágenes de este libro., en: Who made this book's images.}

field.image: {es: Imagen, en: Image}
field.file: {es: Archivo, en: File}
field.alt: {es: Texto alternativo, en: Alt text}
field.caption: {es: Pie, en: Caption}
schema.illustration.file:
  es: La ruta de la imagen desde la carpeta de los capítulos.
  en: The image's path from the chapters' folder.
schema.illustration.alt:
  es: Qué muestra, para quien no puede verla. Si falta, se usa el nombre de la entrada.
  en: What it shows, for whoever cannot see it. Without it, the entry's name is used.
schema.illustration.caption:
  es: El texto que va debajo. Valen referencias y cifras.
  en: The words under it. References and figures work.
schema.illustration.credit:
  es: De quién es y con qué licencia. Se muestra igual en todos los idiomas.
  en: Who made it, and on what terms. It reads the same in every language.
