nogum.defence.dodge: {es: Esquivar, en: Dodge}
nogum.defence.soak: {es: Absorber, en: Soak}
nogum.guard.violence: {es: Violencia, en: Violence}
nogum.guard.trick: {es: Treta, en: Trick}
nogum.guard.speciality: {es: Especialidad, en: Speciality}
nogum.condition.healthy: {es: Sano, en: Healthy}
nogum.condition.wounded: {es: Herido, en: Wounded}
nogum.condition.critical: {es: Crítico, en: Critical}
nogum.condition.out: {es: Fuera de combate, en: Out of the fight}

# The steps of an attack.
nogum.beat.below: {es: "El atacante está por debajo: sin Llave, no tira.", en: "The attacker is on a lower level: no Key, no roll."}
nogum.beat.above: {es: "El atacante está por encima: gana sin tirar.", en: "The attacker is on a higher level, and wins without a roll."}
nogum.beat.outranked: {es: "El objetivo está por encima de la Parca: sin otra Llave, no le hace nada.", en: "The target is above the Reaper's level: without a further Key, it does nothing."}
nogum.beat.miss: {es: El ataque no acierta., en: The attack misses.}
nogum.beat.reaper: {es: La Parca alcanza a alguien de nivel inferior., en: The Reaper reaches someone below its level.}
nogum.beat.damage: {es: Daño del arma, en: The weapon's damage}
nogum.beat.critical: {es: Crítico del atacante, en: The attacker's critical}
nogum.beat.no-defence: {es: No hay tirada de defensa., en: There is no defence roll.}
nogum.beat.failed-defence: {es: La defensa falla., en: The defence fails.}
nogum.beat.fumble: {es: Pifia del defensor, en: The defender's fumble}
nogum.beat.stopped: {es: La defensa iguala o supera al ataque, en: The defence ties or wins}
nogum.beat.lessened: {es: "La defensa sale, pero queda por debajo", en: "The defence works, but ranks lower"}
nogum.beat.partial-dodge: {es: Lo que deja pasar una esquiva Parcial, en: What a Partial dodge lets through}
nogum.beat.armour: {es: Absorción fija, en: Fixed soak}
nogum.beat.soak-cap: {es: Lo que excede el tope de absorción, en: What exceeds the cap on soaking}

nogum.damage-odds.title: {es: "{item} contra {defence} {bonus:+}", en: "{item} against {defence} {bonus:+}"}
nogum.damage-odds.mean: {es: "Daño medio: {mean}", en: "Mean damage: {mean}"}
nogum.damage-odds.special:
  es: "Su daño depende de la situación. Aquí cuenta como {damage}; cámbialo con --damage."
  en: "The situation sets its damage. Here it counts as {damage}; change that with --damage."
finding.not-an-attack: {es: "«{name}» no es un ataque.", en: "“{name}” is not an attack."}
finding.not-an-attack.fix: {es: Elige un objeto que tenga `attack`., en: Choose an item that has an `attack`.}
finding.needs-item: {es: Esta opción describe un ataque., en: This option describes an attack.}
finding.needs-item.fix: {es: Di con qué se ataca con `--item`., en: Say what attacks with `--item`.}
