# The combat tool. It also has the roller's phrases and the Bazaar's labels.
nogum.fight-page: {es: Combate, en: Combat}
nogum.fight-page.summary:
  es: Lleva un duelo o una batalla, mira el daño exacto que cabe esperar y resuelve cada ataque paso a paso.
  en: Run a duel or a battle, see the exact odds of damage, and settle each attack step by step.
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
nogum.fight.opening: {es: Abriendo el combate…, en: Opening the fight…}

nogum.fight.team.0: {es: Protagonistas, en: Heroes}
nogum.fight.team.1: {es: Rivales, en: Rivals}
nogum.fight.numbered: {es: "{name} {number}", en: "{name} {number}"}
nogum.fight.group: {es: "{name} ×{count}", en: "{name} ×{count}"}
nogum.fight.roster: {es: Más combatientes, en: More fighters}
nogum.fight.newcomer: {es: Quién entra, en: Who joins}
nogum.fight.count: {es: Cuántos, en: How many}
nogum.fight.join.0: {es: Con los protagonistas, en: Join the heroes}
nogum.fight.join.1: {es: Con los rivales, en: Join the rivals}
nogum.fight.join-party: {es: Añadir, en: Add}
nogum.fight.joined: {es: "Entra en combate: {name}.", en: "Joining the fight: {name}."}
nogum.fight.joining:
  es: "Caben {most} por bando. Varios iguales comparten ficha e iniciativa, pero no heridas."
  en: "Each side holds {most}. Several of a kind share their sheet and initiative, but not their wounds."
nogum.fight.too-many:
  es: "Caben {most} por bando, y en este ya hay {count}. Añade menos, o quita a alguien."
  en: "A side holds {most}, and this one has {count} already. Add fewer, or remove someone."
nogum.fight.only-once: {es: "{name} es del grupo, y solo puede entrar una vez.", en: "{name} is in the party, and can join only once."}
nogum.fight.nobody:
  es: No hay ningún combatiente así, ni en este navegador ni en el libro.
  en: There is no such fighter, either in this browser or in the book.
nogum.fight.wait-to-join:
  es: Hay un ataque a medias. Termínalo, y añade al nuevo desde «Más combatientes».
  en: An attack is half done. Finish it, then add the newcomer under “More fighters”.
nogum.fight.clear: {es: Empezar de cero, en: Start afresh}
nogum.fight.safe: {es: El grupo está a salvo, en: The party is safe}
nogum.fight.leave: {es: Se va, en: Leaves}
nogum.fight.return: {es: Vuelve, en: Returns}
nogum.fight.dismiss: {es: Quitar, en: Remove}
nogum.fight.about: {es: "{action}: {name}", en: "{action}: {name}"}
nogum.fight.away: {es: Se ha ido, en: Has left}
nogum.fight.outdated: {es: "Ha cambiado la ficha o la campaña de: {names}.", en: "The sheet or the campaign has changed for: {names}."}
nogum.fight.renew: {es: Actualizar, en: Update}
nogum.fight.missing: {es: "Del grupo, no pelea: {names}.", en: "In the party, but not the fight: {names}."}
nogum.fight.sheet.cast: {es: El reparto, en: The cast}
nogum.fight.sheet.foes: {es: Rivales del libro, en: The book's foes}

nogum.fight.target: {es: Objetivo, en: Target}
nogum.fight.area: {es: "En área: varios objetivos", en: "An area: several targets"}
nogum.fight.several: {es: "{count} objetivos", en: "{count} targets"}
nogum.fight.risks: {es: Probabilidad de sufrir daño, en: Chance of being harmed}
nogum.fight.risk: {es: "{name} (cae: {out})", en: "{name} (out: {out})"}
nogum.fight.defend-all: {es: "Que cada cual elija su mejor defensa ({count})", en: "Let each take the safer defence ({count})"}
nogum.fight.route: {es: Barra que tacha, en: Bar that it marks}
nogum.fight.up-next: {es: "Después: {names}", en: "Then: {names}"}
nogum.fight.last-turn: {es: Es el último turno de la ronda., en: This is the round's last turn.}
nogum.fight.won.0: {es: Ganan los protagonistas., en: The heroes win.}
nogum.fight.won.1: {es: Ganan los rivales., en: The rivals win.}
nogum.fight.nobody-left: {es: No queda nadie en pie., en: Nobody is left standing.}

nogum.fight.estimate: {es: "¿Cómo acabará?", en: "How will it go?"}
nogum.fight.estimate.ask: {es: Calcular, en: Work it out}
nogum.fight.estimate.working: {es: Calculando…, en: Working it out…}
nogum.fight.estimate.wins: {es: Quién gana, en: Who wins}
nogum.fight.estimate.undecided: {es: Sin decidir, en: Undecided}
nogum.fight.estimate.out: {es: Quién acaba fuera de combate, en: Who ends up out of the fight}
nogum.fight.estimate.rounds: {es: "Rondas que quedan, de media: {rounds}.", en: "Rounds to go, on average: {rounds}."}
nogum.fight.estimate.exact:
  es: "Método: cálculo exacto, que suma todas las maneras en que pueden caer los dados."
  en: "Method: an exact calculation, which adds up every way that the dice can fall."
nogum.fight.estimate.trials:
  es: "Método: {trials} combates simulados, con un margen de ±{margin} puntos 19 de cada 20 veces. Cada cual elige un objetivo al azar y no lo suelta hasta que cae."
  en: "Method: {trials} simulated fights, right to within ±{margin} points 19 times in 20. Each fighter picks a target at random, and keeps it until it is out."
nogum.fight.estimate.assumes:
  es: Supone que todos atacan en cada turno con lo que empuñan y usan su mejor defensa. Cuentan las heridas y la iniciativa; no los ataques en área, las tretas ni las huidas.
  en: It assumes that everyone attacks on every turn with what they hold, and takes the safer defence. Wounds and initiative count; attacks on an area, tricks and running away do not.
