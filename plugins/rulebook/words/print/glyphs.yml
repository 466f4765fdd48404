finding.mixed-fonts-in-svg:
  es: "Un rótulo del dibujo {image} necesita varias tipografías, y el PDF no consigue combinarlas."
  en: "A label in the drawing {image} needs several fonts, and the PDF cannot combine them."
finding.mixed-fonts-in-svg.fix:
  es: Dale una tipografía de overrides/print/fonts/ que tenga todos sus caracteres, o convierte su texto en trazados.
  en: Set it in a font from overrides/print/fonts/ that has all its characters, or turn its text into outlines.
