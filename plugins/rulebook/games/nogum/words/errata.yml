nogum.rulings.original: {es: El original, en: The original}
nogum.rulings.ruling: {es: Este libro, en: This book}
nogum.rulings.section: {es: Dónde, en: Where}
nogum.rulings.slip: {es: Deslices, en: Slips}
nogum.rulings.slip.intro:
  es: Cifras que no cuadran con el resto del manual y que aquí van corregidas.
  en: Figures that do not square with the rest of the manual, and are corrected here.
nogum.rulings.conflict: {es: Pasajes que chocan, en: Passages at odds}
nogum.rulings.conflict.intro:
  es: El original dice dos cosas distintas y hemos tenido que escoger o conciliarlas.
  en: The original says two different things, and we have had to choose or reconcile them.
nogum.rulings.gap: {es: Cabos sueltos, en: Loose ends}
nogum.rulings.gap.intro:
  es: El original no dice nada, y la mesa o las herramientas necesitan una respuesta.
  en: The original is silent, and a table or a tool needs an answer.
