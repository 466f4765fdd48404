name: {es: Capas y mallas, en: Capes and Tights}
order: 8
summary:
  es: Superpoderes, cachivaches de justiciero y objetos cósmicos.
  en: Superpowers, vigilante gadgets and cosmic objects.
groups:
  - {id: superpowers, name: {es: Superpoderes, en: Superpowers}}
  - {id: gadgets, name: {es: Gadgets de justiciero, en: Vigilante gadgets}}
  - {id: cosmic, name: {es: Objetos cósmicos, en: Cosmic objects}}
