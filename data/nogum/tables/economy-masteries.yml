title: {es: El precio de especializarse, en: The price of specialising}
columns:
  - {es: Diseño, en: Design}
  - {es: Dominios, en: Domains}
  - {es: Firmas, en: Signatures}
  - {es: Puntos, en: Points}
rows:
  - cells: [{es: Dos maestrías sin huecos, en: "Two masteries, no gaps"}, "4", "2", "{=build 4 2}"]
  - cells: [{es: Tres sin huecos, en: "Three, no gaps"}, "4", "3", "{=build 4 3}"]
  - cells: [{es: Tres y un Ámbito vacío, en: "Three, one Sphere empty"}, "3", "3", "{=build 3 3}"]
  - cells: [{es: "Tres sin huecos, con Arcano", en: "Three, no gaps, with Arcane"}, "5", "3", "{=build 5 3}"]
