press.paperback:
  es: "{name}: {pages} páginas, con un margen interior de al menos {gutter} pulg. y un lomo de {spine} pulg. ({millimetres} mm){lettered}."
  en: "{name}: {pages} pages, with a gutter of at least {gutter} in and a spine of {spine} in ({millimetres} mm){lettered}."
press.blank-spine: {es: ", demasiado estrecho para llevar texto", en: ", too narrow for text"}
press.short-spine:
  es: ", que no lleva texto con menos de {pages} páginas"
  en: ", which takes no text under {pages} pages"
press.printer-over-home:
  es: Con `--printer` no se aplica el perfil `home` de mkdocs.yml, así que los fondos se imprimen llenos.
  en: With `--printer`, the `home` profile of mkdocs.yml does not apply, so fills are printed in full.
press.one-spine:
  es: "--spine: cada libro tiene su lomo. Elige uno con `--game` y `--lang`."
  en: "--spine: each book has a spine of its own. Choose one with `--game` and `--lang`."
press.spine-needs-printer:
  es: "--spine: solo hay lomo en la cubierta para una imprenta. Añade `--printer`."
  en: "--spine: only a printer’s cover has a spine. Add `--printer`."
press.printer-sets-profile:
  es: "--profile: con `--printer`, los márgenes y la sangre son los de la imprenta. Quita una de las dos opciones."
  en: "--profile: with `--printer`, the margins and the bleed are the printer’s. Leave out one of the two."
press.one-column:
  es: "En papel {paper} el texto va a una columna: solo caben dos en a4 y letter."
  en: "On {paper} paper the text is in one column: two fit only on a4 and letter."

finding.bad-length: {es: "`{text}` no es una medida.", en: "`{text}` is not a length."}
finding.bad-length.fix:
  es: Escribe un número y su unidad, como `0.5in` o `12,7 mm`.
  en: Write a number and its unit, such as `0.5in` or `12.7 mm`.
finding.length-too-long:
  es: "`{text}` es demasiado: aquí el máximo es de {most} pulg."
  en: "`{text}` is too much: the most here is {most} in."
finding.length-too-long.fix:
  es: Un número sin unidad va en pulgadas. Si son milímetros, añade `mm`.
  en: A number with no unit is in inches. If you mean millimetres, add `mm`.
finding.odd-page-multiple:
  es: Cada hoja tiene dos páginas, así que este número tiene que ser par.
  en: Each leaf has two pages, so this number must be even.
finding.odd-page-multiple.fix: {es: "Pon 2, 4 o 6.", en: "Write 2, 4 or 6."}
finding.ink-limit-needs-pdfx:
  es: El límite de tinta solo se aplica al convertir a PDF/X.
  en: The ink limit applies only in the conversion to PDF/X.
finding.ink-limit-needs-pdfx.fix: {es: "Añade `pdfx: true`.", en: "Add `pdfx: true`."}
finding.no-ghostscript:
  es: Esta imprenta pide PDF/X. Para convertirlo hace falta Ghostscript, que no está instalado.
  en: This printer asks for PDF/X. Converting to it takes Ghostscript, which is not installed.
finding.no-ghostscript.fix:
  es: "Instálalo con `sudo apt install ghostscript` en Debian o Ubuntu, o con `brew install ghostscript` en macOS. En Windows, descárgalo de https://ghostscript.com/releases/ y añade su carpeta `bin` al PATH."
  en: "Install it with `sudo apt install ghostscript` on Debian or Ubuntu, or `brew install ghostscript` on macOS. On Windows, download it from https://ghostscript.com/releases/ and add its `bin` folder to PATH."
finding.ghostscript-failed:
  es: "Ghostscript no ha podido convertir este archivo: {detail}"
  en: "Ghostscript could not convert this file: {detail}"
finding.ghostscript-failed.fix:
  es: Comprueba con `gs --version` que tienes la versión 10 o una posterior.
  en: Check with `gs --version` that you have version 10 or later.
finding.guessed-spine:
  es: "El lomo de esta cubierta es una estimación: {printer} solo da su anchura en su plantilla."
  en: "This cover’s spine is a guess: {printer} gives its width only in its template."
finding.guessed-spine.fix:
  es: "Pídele la plantilla de cubierta para {pages} páginas y repite la orden con la anchura que indique, como en `--spine 0.42in`."
  en: "Get its cover template for {pages} pages, and run the command again with the width that it shows, as in `--spine 0.42in`."
finding.too-few-pages:
  es: "El libro tiene {pages} páginas, y {printer} pide al menos {fewest}."
  en: "The book has {pages} pages, and {printer} needs at least {fewest}."
finding.too-few-pages.fix:
  es: Añade texto o ilustraciones. Un papel menor también da más páginas; el más pequeño es `5.5x8.5`.
  en: Add text or art. A smaller paper also makes more pages; the smallest is `5.5x8.5`.
finding.too-many-pages:
  es: "El libro tiene {pages} páginas, y {printer} admite {most} como mucho."
  en: "The book has {pages} pages, and {printer} takes at most {most}."
finding.too-many-pages.fix:
  es: Elige un papel más grande, usa `--columns 2` o repártelo en suplementos.
  en: Choose a larger paper, use `--columns 2`, or split it into supplements.
finding.coarse-image:
  es: "La imagen {image} queda a {ppi} ppp en la página {page} de {file}, y {printer} pide {least}."
  en: "The image {image} has {ppi} ppi on page {page} of {file}, and {printer} asks for {least}."
finding.coarse-image.fix:
  es: "Usa una de al menos {pixels} píxeles de ancho, o imprímela más pequeña."
  en: "Use one at least {pixels} pixels wide, or print it smaller."
finding.coarse-drawing:
  es: "En la página {page}, un dibujo contiene una imagen a {ppi} ppp, y {printer} pide {least}."
  en: "On page {page}, a drawing holds an image of {ppi} ppi, and {printer} asks for {least}."
finding.coarse-drawing.fix:
  es: Cambia esa imagen por otra con más píxeles, o quita los desenfoques y las sombras del dibujo.
  en: Replace that image with one of more pixels, or take the blurs and shadows out of the drawing.
finding.unsafe-text:
  es: "En la página {page}, «{text}» se sale de la zona segura de {printer}, y puede perderse al cortar o encuadernar."
  en: "On page {page}, “{text}” lies outside {printer}’s safe area, and may be lost in the cut or the binding."
finding.unsafe-text.fix:
  es: Aléjalo del borde en su dibujo o en la cubierta. Si es una palabra o una tabla muy ancha, pártela.
  en: Move it away from the edge in its drawing or on the cover. If it is a very wide word or table, split it.
finding.unembedded-font:
  es: "En la página {page}, la tipografía `{name}` no va incrustada, y {printer} exige que todas lo estén."
  en: "On page {page}, the font `{name}` is not embedded, and {printer} needs every one."
finding.unembedded-font.fix:
  es: Pon su archivo TTF u OTF en overrides/print/fonts/, o convierte ese texto en trazados.
  en: Put its TTF or OTF file in overrides/print/fonts/, or turn that text into outlines.
