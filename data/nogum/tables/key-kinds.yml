title:
  es: Las tres clases de Llave
  en: The three kinds of Key
columns:
  - {es: Clase, en: Kind}
  - {es: De dónde viene, en: Where it comes from}
  - {es: Cuánto dura, en: How long it lasts}
rows:
  - cells:
      - {es: Propia, en: Own}
      - es: La pagas con el bote o con tu monedero de Llaves.
        en: You pay for it from the pot or your purse of Keys.
      - {es: Para siempre., en: For good.}
  - cells:
      - {es: Prestada, en: Borrowed}
      - es: Te la da el DJ, gratis, por la trama o por una buena idea.
        en: The GM gives it, free, for the plot or for a good idea.
      - {es: Una escena., en: One scene.}
  - cells:
      - {es: De un momento, en: Momentary}
      - {es: "Nace de la situación, gratis.", en: "It arises from the situation, free."}
      - {es: "Una escena, o menos si pierde su apoyo.", en: "One scene, or less if its basis goes."}
