nogum.print.bazaar: {es: Catálogo del Bazar, en: The Bazaar catalogue}
nogum.print.bazaar.lead:
  es: "{items} {items|objeto|objetos}, por ambientación. Debajo de cada uno va la cuenta de su precio, línea a línea."
  en: "{items} {items|item|items}, by setting. Under each is the working of its price, line by line."
nogum.print.bazaar.rules:
  es: Si buscas uno por su nombre, ve al índice de objetos. La regla que abre cada línea se explica en
  en: To find one by name, turn to the index of items. The rule that opens each line is explained in
nogum.print.bazaar.items: {es: Objetos, en: Items}
nogum.print.bazaar.legend: {es: Categorías y etiquetas, en: Categories and tags}
nogum.print.item-cards: {es: Tarjetas de objeto, en: Item cards}
nogum.print.odds: {es: Probabilidad (%) según el bono, en: Chance (%) at each bonus}
