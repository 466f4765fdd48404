accelerated.answer.little: {es: Poco, en: Little}
accelerated.answer.normal: {es: Normal, en: Normal}
accelerated.answer.lots: {es: Mucho, en: A lot}
accelerated.armour.light: {es: Ligera, en: Light}
accelerated.armour.heavy: {es: Pesada, en: Heavy}

accelerated.question: {es: Pregunta, en: Question}
accelerated.selector.corner: {es: Optimismo ↓ Caos →, en: Optimism ↓ Chaos →}
accelerated.mode: {es: Modo, en: Mode}
accelerated.boxes: {es: Casillas, en: Boxes}
accelerated.broad: {es: Amplia, en: Broad skill}
accelerated.specific: {es: Concretas, en: Specific skills}
accelerated.situation: {es: "Modo {mode}, {bonus:+}", en: "{mode} mode, {bonus:+}"}

accelerated.column.weapon: {es: Arma, en: Weapon}
accelerated.column.armour: {es: Armadura, en: Armour}
accelerated.column.tags: {es: Etiquetas, en: Tags}
accelerated.column.access: {es: Acceso, en: Access}
accelerated.tag.armour: {es: "{bonus:+} al absorber", en: "{bonus:+} to soak"}
accelerated.means.armour:
  es: "Añade {bonus:+} a tu tirada de absorción, si el ataque la permite."
  en: "Adds {bonus:+} to your soak roll, if the attack allows one."
accelerated.means.single-use: {es: "Se gasta al usarlo, y no ocupa hueco.", en: "Using it spends it, and it takes no slot."}

accelerated.style.fumble: {es: "Ganas, pero haces el ridículo.", en: "You win, but make a fool of yourself."}
accelerated.style.failure: {es: Ganas a trompicones., en: "You win, scrappily."}
accelerated.style.success: {es: Ganas con elegancia., en: You win with a flourish.}
accelerated.style.critical: {es: "Ganas, y caen varios de una vez.", en: "You win, and several fall at once."}

accelerated.sheet.player: {es: Jugador, en: Player}
accelerated.sheet.mode: {es: Modo recomendado, en: Suggested mode}
accelerated.sheet.initiative: {es: Iniciativa, en: Initiative}
accelerated.sheet.dodge: {es: Esquiva, en: Dodge}
accelerated.sheet.soak: {es: Absorción, en: Soak}
accelerated.sheet.resources: {es: Recursos, en: Resources}
accelerated.sheet.source: {es: "{bonus:+} ({source})", en: "{bonus:+} ({source})"}
accelerated.sheet.armoured: {es: "{bare}; {bonus:+} con armadura", en: "{bare}; {bonus:+} in armour"}
accelerated.sheet.funded: {es: a sueldo, en: on a wage}
accelerated.sheet.reach: {es: Alcanza, en: Can afford}
accelerated.sheet.access: {es: "Acceso {access}", en: "Access {access}"}
accelerated.sheet.stretch: {es: "Acceso {access}, o {effort} con esfuerzo", en: "Access {access}, or {effort} with effort"}
accelerated.sheet.no-arcane: {es: No existe en su mundo., en: Does not exist in this world.}
accelerated.sheet.permits: {es: Permisos, en: Permits}
accelerated.sheet.gear: {es: "Equipo ({used} de {slots})", en: "Equipment ({used} of {slots})"}
accelerated.sheet.in-play: {es: En la mesa, en: At the table}
accelerated.sheet.full: {es: "Lleno: {effect}", en: "Full: {effect}"}
accelerated.sheet.skill: {es: Habilidad concreta, en: Specific skill}
accelerated.sheet.keys: {es: Llaves y permisos, en: Keys and permits}
accelerated.sheet.against: {es: Solo contra, en: Only against}
accelerated.sheet.levels: {es: Niveles, en: Levels}
accelerated.sheet.item: {es: Objeto, en: Item}
accelerated.sheet.damage: {es: Daño, en: Damage}
accelerated.sheet.pot: {es: Bote aparte, en: Separate pot}
accelerated.sheet.pot-choice:
  es: "{box} {keys} Llaves   {box} {grid:+} de Rejilla en {gap}"
  en: "{box} {keys} Keys   {box} {grid:+} Grid in {gap}"
accelerated.sheet.experience: {es: Experiencia de salida, en: Starting experience}
accelerated.sheet.budget: {es: "{gap} de {points} ({arcane} con Arcano)", en: "{gap} of {points} ({arcane} with Arcane)"}
accelerated.sheet.notes: {es: "Ventajas, lacras, heridas y notas", en: "Advantages, flaws, wounds and notes"}
