name: {es: La mazmorra y la estepa, en: The Dungeon and the Steppe}
order: 1
summary:
  es: Espadas, arcos y conjuros para la fantasía de toda la vida.
  en: Swords, bows and spells for classic fantasy.
groups:
  - {id: edged, name: {es: Armas de filo, en: Edged weapons}}
  - {id: ranged, name: {es: Armas a distancia, en: Ranged weapons}}
  - {id: magic, name: {es: Magia y sobrenatural, en: Magic and the supernatural}}
  - {id: protection, name: {es: Protección y utilidad, en: Protection and utility}}
