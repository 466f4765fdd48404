# A worked fight: its lines, its fields and its findings.
nogum.worked.round: {es: "Ronda {number}", en: "Round {number}"}
nogum.worked.who: {es: Orden, en: Order}
nogum.worked.guard: {es: Guardia, en: Guard}
nogum.worked.dice: {es: Dados, en: Dice}
nogum.worked.total: {es: Total, en: Total}
nogum.worked.faces: {es: "rojo\_{red}, azul\_{blue}", en: "red\_{red}, blue\_{blue}"}
nogum.worked.band: {es: "El {read} cae en una banda", en: "The {read} is in a band"}
nogum.worked.attack: {es: "{weapon} contra {target}", en: "{weapon} against {target}"}
nogum.worked.dodge: {es: "{target} esquiva", en: "{target} dodges"}
nogum.worked.soak: {es: "{target} absorbe", en: "{target} soaks"}
nogum.worked.skill: {es: "habilidad {bonus:+}", en: "skill {bonus:+}"}
nogum.worked.wounds: {es: "heridas {bonus:+}", en: "wounds {bonus:+}"}
nogum.worked.protection: {es: "protección {bonus:+}", en: "protection {bonus:+}"}
nogum.worked.tag: {es: "etiqueta Esq {bonus:+}", en: "Dodge tag {bonus:+}"}
nogum.worked.modifier: {es: "modificador {bonus:+}", en: "modifier {bonus:+}"}
nogum.worked.held: {es: "se queda en {bonus:+}", en: "held to {bonus:+}"}
nogum.worked.leaves: {es: Abandona el combate., en: Leaves the fight.}
nogum.worked.waits: {es: No ataca., en: Does not attack.}
nogum.worked.unhurt: {es: Sin daño., en: No damage.}
nogum.worked.hurt:
  es: "{name} lleva {marked} de {boxes} casillas. Estado: {condition}."
  en: "{name} has marked {marked} of {boxes} boxes: {condition}."
nogum.worked.hindered:
  es: "{name} lleva {marked} de {boxes} casillas. Estado: {condition} ({penalty:+})."
  en: "{name} has marked {marked} of {boxes} boxes: {condition} ({penalty:+})."

field.fighters: {es: Combatientes, en: Fighters}
field.turns: {es: Turnos, en: Turns}
field.case: {es: Expediente, en: Case file}
field.guard: {es: Guardia, en: Guard}
field.who: {es: Quién, en: Who}
field.target: {es: Blanco, en: Target}
field.defence: {es: Defensa, en: Defence}
field.dice: {es: Dados, en: Dice}
spelling.nogum.defence.dodge: {es: Esquiva, en: Dodge}
spelling.nogum.defence.soak: {es: Absorción, en: Soak}
field.leaves: {es: Se va, en: Leaves}
field.story: {es: Relato, en: Story}
field.lesson: {es: Lección, en: Lesson}
schema.nogum.combatant.dice: {es: El rojo y el azul de su iniciativa., en: The red and the blue of its initiative.}
schema.nogum.move.dice:
  es: El rojo y el azul del ataque y, si hay defensa, los del defensor.
  en: The attack's red and blue and, if there is a defence, the defender's.
schema.nogum.move.modifier: {es: La dificultad o la ayuda que se suma al ataque., en: The difficulty or the help that is added to the attack.}
schema.nogum.move.story: {es: Lo que se cuenta antes de los dados., en: What is told before the dice.}
schema.nogum.move.lesson: {es: Lo que se explica después., en: What is explained after them.}

finding.fight-is-over: {es: El combate ha terminado antes de este turno., en: The fight has ended before this turn.}
finding.fight-is-over.fix: {es: Quita este turno y los siguientes o cambia los dados anteriores., en: "Remove this turn and the rest, or change the earlier dice."}
finding.out-of-turn: {es: "No es el turno de `{id}`, sino el de `{next}`.", en: "It is not the turn of `{id}`, but of `{next}`."}
finding.out-of-turn.fix: {es: Sigue el orden de iniciativa y sáltate a quien esté fuera de combate., en: "Follow the order of initiative, and skip whoever is out of the fight."}
finding.which-defence: {es: El ataque acierta y el blanco tiene que defenderse., en: "The attack hits, and the target must defend."}
finding.which-defence.fix: {es: "Pon en `defence` una de estas: {choices}.", en: "Set `defence` to one of these: {choices}."}
finding.no-defence: {es: En este turno no se tira ninguna defensa., en: No defence is rolled in this turn.}
finding.no-defence.fix: {es: Quita `defence` o cambia los dados del ataque., en: "Remove `defence`, or change the attack's dice."}
finding.dice-count: {es: "Aquí se tiran {count} dados.", en: "This takes {count} dice."}
finding.dice-count.fix: {es: Da el rojo y el azul de cada tirada., en: Give the red and the blue of each roll.}
finding.one-sided-fight: {es: Al combate le falta un bando., en: The fight lacks a side.}
finding.one-sided-fight.fix: {es: Pon al menos un `case` y un `foe`., en: Give at least one `case` and one `foe`.}
finding.repeated-fighter: {es: "Dos combatientes tienen el id `{id}`.", en: "Two fighters have the id `{id}`."}
finding.repeated-fighter.fix: {es: Dale otro a este., en: Give this one another.}
finding.case-or-foe: {es: Un combatiente es un expediente o un rival., en: A fighter is either a case file or a foe.}
finding.case-or-foe.fix: {es: "Escribe `case` o `foe`, pero no los dos.", en: "Write `case` or `foe`, but not both."}
finding.attack-and-leave: {es: Atacar y huir son dos acciones., en: Attacking and fleeing are two actions.}
finding.attack-and-leave.fix: {es: Deja `leaves` para otro turno., en: Keep `leaves` for another turn.}
finding.no-dice: {es: En este turno no se tira., en: Nothing is rolled in this turn.}
finding.no-dice.fix:
  es: Quita `dice`. Sin blanco no hay ataque, y entre niveles distintos no hay tirada.
  en: Remove `dice`. Without a target there is no attack, and between different levels no roll.
finding.not-an-enemy: {es: "`{id}` no es un enemigo que siga en pie.", en: "`{id}` is not an enemy who still stands."}
finding.not-an-enemy.fix: {es: "Elige uno de estos: {choices}.", en: "Choose one of these: {choices}."}
