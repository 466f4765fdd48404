print.epub.title-page: {es: Portada, en: Title page}
print.epub.landmarks: {es: Partes del libro, en: Parts of the book}

# The sentences of the summary of accessibility.
print.epub.structure:
  es: El texto se adapta a la pantalla y a la letra que elijas, y se puede recorrer por el índice y por los títulos. No hay números de página.
  en: The text adapts to your screen and your choice of type, and you can move through it by its contents and headings. It has no page numbers.
print.epub.index:
  es: Las entradas del índice alfabético son enlaces.
  en: The entries of the index are links.
print.epub.no-pictures: {es: La única imagen es la cubierta., en: The cover is the only picture.}
print.epub.described: {es: Todas las imágenes llevan descripción., en: Every picture has a description.}
print.epub.undescribed:
  es: "Hay imágenes sin descripción en: {chapters}."
  en: "There are pictures with no description in: {chapters}."
print.epub.charts:
  es: La descripción de cada gráfico recoge sus cifras.
  en: Each chart’s description gives its figures.
print.epub.animated:
  es: "Hay animaciones, que podrían tener destellos o marear, en: {chapters}."
  en: "There are animations, which might flash or cause motion sickness, in: {chapters}."
print.epub.unchecked:
  es: Este resumen se ha generado a partir del contenido y no es una certificación.
  en: This summary was generated from the content, and is not a certification.
