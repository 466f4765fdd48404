name: {es: El Río, en: The River}
order: 3
groups:
  - {id: deck, name: {es: En cubierta, en: On deck}}
