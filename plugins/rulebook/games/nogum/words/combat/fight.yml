# The combat tool. It also has the roller's phrases and the Bazaar's labels.
nogum.fight-page: {es: Combate, en: Combat}
nogum.fight-page.summary:
  es: Enfrenta a dos personajes, mira el daño exacto que cabe esperar y resuelve cada ataque paso a paso.
  en: Set two characters against each other, see the exact odds of damage, and settle each attack step by step.
nogum.fight-page.try: {es: Prueba un combate, en: Try a fight}
nogum.fight-page.more: {es: La secuencia de ataque se explica en, en: The attack sequence is explained in}

nogum.fight.side.0: {es: Heroína, en: Hero}
nogum.fight.side.1: {es: Rival, en: Rival}
nogum.fight.set-up: {es: "Ficha, arma y armadura", en: "Sheet, weapon and armour"}
nogum.fight.plain: {es: "Ninguna: solo números", en: "None: plain numbers"}
nogum.fight.name: {es: Nombre, en: Name}
nogum.fight.protagonist: {es: Protagonista, en: Protagonist}
nogum.fight.scene-card: {es: Tarjeta de la escena, en: The scene's card}
nogum.fight.as-scene: {es: La de la escena, en: The scene's}
nogum.fight.grid: {es: Rejilla, en: Grid}
nogum.fight.as-sheet: {es: La de la ficha, en: The sheet's}
nogum.fight.zoom: {es: Zoom de la vida, en: Health zoom}
nogum.fight.weapon: {es: Arma, en: Weapon}
nogum.fight.unarmed: {es: Sin arma, en: Unarmed}
nogum.fight.own-arms: {es: A mano, en: To hand}
nogum.fight.tags: {es: Cambiar las etiquetas, en: Change the tags}
nogum.fight.tag.damage: {es: Daño, en: Damage}
nogum.fight.tag.bar: {es: Tipo de ataque, en: Kind of attack}
nogum.fight.tag.dodge: {es: Esq, en: Dodge tag}
nogum.fight.tag.soak: {es: Abs, en: Soak tag}
nogum.fight.tag.reach: {es: Nivel que alcanza, en: Level it reaches}
nogum.fight.special: {es: "Daño especial (cuenta como {damage})", en: "Special damage (counts as {damage})"}
nogum.fight.wear: {es: Añadir protección, en: Add protection}
nogum.fight.choose: {es: Elige…, en: Choose…}
nogum.fight.put-on: {es: Añadir, en: Add}
nogum.fight.take-off: {es: "Quitar: {name}", en: "Take off: {name}"}
nogum.fight.use.attack: {es: Atacar, en: Attack}
nogum.fight.use.dodge: {es: Esquivar, en: Dodge}
nogum.fight.use.soak: {es: Absorber, en: Soak}
nogum.fight.use.initiative: {es: Iniciativa, en: Initiative}
nogum.fight.usual: {es: La habitual, en: The usual one}
nogum.fight.modifier: {es: Modificador, en: Modifier}
nogum.fight.key: {es: Llave, en: Key}
nogum.fight.no-key: {es: Ninguna, en: None}
nogum.fight.key-levels: {es: "+{levels} {levels|nivel|niveles}", en: "+{levels} {levels|level|levels}"}
nogum.fight.lower: {es: "Restar 1: {what}", en: "Lower by 1: {what}"}
nogum.fight.raise: {es: "Sumar 1: {what}", en: "Raise by 1: {what}"}

nogum.fight.marked: {es: "{marked} de {boxes}", en: "{marked} of {boxes}"}
nogum.fight.state: {es: "{name}, {bar}: {marked} de {boxes}, {condition}.", en: "{name}, {bar}: {marked} of {boxes}, {condition}."}
nogum.fight.heal: {es: "Borrar una casilla: {what}", en: "Clear a box: {what}"}
nogum.fight.hurt: {es: "Tachar una casilla: {what}", en: "Mark a box: {what}"}
nogum.fight.hinders: {es: "La herida estorba ({penalty:+})", en: "The wound gets in the way ({penalty:+})"}

nogum.fight.guards: {es: Guardias e iniciativa, en: Guards and initiative}
nogum.fight.guard-of: {es: "Guardia de {name}", en: "{name}: guard"}
nogum.fight.roll-initiative: {es: Tirar iniciativa, en: Roll initiative}
nogum.fight.slow: {es: "No tira: actúa al final", en: "No roll: acts last"}
nogum.fight.switching: {es: Quien cambia de guardia pasa al final de la ronda., en: Whoever switches guard drops to the end of the round.}

nogum.fight.round: {es: "Ronda {round}", en: "Round {round}"}
nogum.fight.attacks: {es: "{attacker} ataca a {defender}", en: "{attacker} attacks {defender}"}
nogum.fight.levels: {es: "{sphere} {level} contra {against}", en: "{sphere} {level} against {against}"}
nogum.fight.part.modifier: {es: "bono {amount:+}", en: "bonus {amount:+}"}
nogum.fight.part.wounds: {es: "heridas {amount:+}", en: "wounds {amount:+}"}
nogum.fight.part.protection: {es: "protección {amount:+}", en: "protection {amount:+}"}
nogum.fight.part.difficulty: {es: "dificultad {amount:+}", en: "difficulty {amount:+}"}
nogum.fight.part.tag: {es: "el arma {amount:+}", en: "the weapon {amount:+}"}
nogum.fight.no-damage: {es: Sin daño, en: No damage}
nogum.fight.mean: {es: "Daño medio: {mean}", en: "Mean damage: {mean}"}
nogum.fight.best.dodge: {es: "A {name} le conviene esquivar.", en: "{name} had better dodge."}
nogum.fight.best.soak: {es: "A {name} le conviene absorber.", en: "{name} had better soak."}
nogum.fight.best.tied: {es: "A {name} le da igual esquivar que absorber.", en: "{name} may as well dodge as soak."}
nogum.fight.only.dodge: {es: "{name} solo puede esquivar.", en: "{name} can only dodge."}
nogum.fight.only.soak: {es: "{name} solo puede absorber.", en: "{name} can only soak."}
nogum.fight.best.none: {es: "{name} no tiene tirada de defensa.", en: "{name} gets no defence roll."}
nogum.fight.strike: {es: "Atacar con {bonus:+}", en: "Attack at {bonus:+}"}
nogum.fight.settle: {es: Resolver sin dados, en: Settle without dice}
nogum.fight.pass: {es: Pasar, en: Pass}
nogum.fight.next: {es: Siguiente turno, en: Next turn}
nogum.fight.impact: {es: "Impacto de {name}", en: "Impact: {name}"}
nogum.fight.mitigation: {es: "{defence}: {name}", en: "{defence}: {name}"}
nogum.fight.takes: {es: "{name} sufre {damage} de daño.", en: "{name} takes {damage} damage."}
nogum.fight.unhurt: {es: "{name} no sufre daño.", en: "{name} is unhurt."}
nogum.fight.is-out: {es: "{name} queda fuera de combate.", en: "{name} is out of the fight."}
nogum.fight.threshold: {es: "Cruza el umbral {threshold}: anota una consecuencia.", en: "Threshold {threshold} is crossed: write down a consequence."}
nogum.fight.owes.cost: {es: "{name} paga un precio del menú de costes.", en: "{name} pays a price from the cost menu."}
nogum.fight.owes.fumble: {es: "A {name} se le vuelve en contra: mira el menú de la pifia.", en: "It rebounds on {name}: see the fumble menu."}
nogum.fight.locked: {es: "Elige una defensa, o deshaz el ataque, para cambiar esto.", en: "Choose a defence, or undo the attack, to change this."}
nogum.fight.undo: {es: Deshacer, en: Undo}
nogum.fight.undone: {es: Deshecho., en: Undone.}
nogum.fight.restart: {es: Otro combate, en: New fight}
nogum.fight.unreadable-fight:
  es: El combate guardado no se puede leer. Sigue ahí hasta que empieces otro; si es de una versión más reciente, recarga con conexión.
  en: The saved fight cannot be read. It stays until you start another; if it is from a newer version, reload while online.
nogum.fight.unsaved:
  es: El navegador no deja guardar el combate. Puedes seguir, pero se perderá al recargar.
  en: The browser will not store the fight. You can carry on, but a reload will lose it.
