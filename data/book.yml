format: 2
title: {es: Rojo y Azul, en: Rojo y Azul}
languages: [es, en]
games: [nogum, accelerated, nova, nemesis]
tagline:
  es: Una referencia no oficial, compatible con NOGUM
  en: An unofficial reference, compatible with NOGUM
notice:
  es: >-
    Adaptación no oficial, sin relación con el autor. Los textos y datos de NOGUM se comparten bajo
    CC BY-SA 4.0; el nombre NOGUM y sus marcas quedan fuera de esa licencia.
  en: >-
    An unofficial adaptation, not affiliated with the author. NOGUM's text and data are shared under
    CC BY-SA 4.0; the name NOGUM and its marks are outside that licence.
