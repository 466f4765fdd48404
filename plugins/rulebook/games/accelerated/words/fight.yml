# What the combat tool says differently here. The rest is in the complete game's `nogum.fight`.
accelerated.fight.equipment: {es: Equipo, en: Equipment}
accelerated.fight.guards: {es: Modo e iniciativa, en: Mode and initiative}
accelerated.fight.scene-card: {es: Modo, en: Mode}
accelerated.fight.switching:
  es: "Los empates los decide el DJ. Aquí van primero los protagonistas."
  en: "The GM breaks ties. Here, protagonists go first."
accelerated.fight.zoom: {es: Casillas, en: Boxes}
accelerated.fight.zoom.lethal: {es: Ficha rápida, en: Quick sheet}
accelerated.fight.zoom.tactical: {es: Personaje, en: Character}
accelerated.fight.ready.quick: {es: Enemigo rápido, en: Quick enemy}
accelerated.fight.sheet.bar: {es: Vida, en: Health}
accelerated.fight.threshold: {es: "Se llena el bloque {threshold}.", en: "Block {threshold} is full."}
accelerated.fight.owes.fumble: {es: "A {name} algo le sale mal.", en: "Something goes wrong for {name}."}
