nova.attribute.physique: {es: Físico, en: Physique}
nova.attribute.dexterity: {es: Habilidad, en: Dexterity}
nova.attribute.agility: {es: Agilidad, en: Agility}
nova.attribute.mind: {es: Mentalidad, en: Mind}
nova.attribute.constitution: {es: Constitución, en: Constitution}
nova.attribute.will: {es: Voluntad, en: Will}
nova.talent.brawling: {es: Pelea, en: Brawling}
nova.talent.aim: {es: Puntería, en: Aim}
nova.talent.weapons: {es: Armas, en: Weapons}
nova.talent.athletics: {es: Atletismo, en: Athletics}
nova.talent.stealth: {es: Sigilo, en: Stealth}
nova.talent.reflexes: {es: Reflejos, en: Reflexes}
nova.talent.security: {es: Seguridad, en: Security}
nova.talent.engineering: {es: Ingeniería, en: Engineering}
nova.talent.first-aid: {es: Primeros auxilios, en: First Aid}
nova.talent.medicine: {es: Medicina, en: Medicine}
nova.talent.society: {es: Sociedad, en: Society}
nova.talent.science: {es: Ciencias, en: Science}
nova.talent.determination: {es: Determinación, en: Determination}
nova.talent.endurance: {es: Aguante, en: Endurance}
nova.talent.perception: {es: Percepción, en: Perception}
nova.talent.piloting: {es: Pilotaje, en: Piloting}
nova.talent.crafts: {es: Artesanía, en: Crafts}
nova.talent.control: {es: Control, en: Control}
nova.stat.vitality: {es: Vitalidad, en: Vitality}
nova.stat.energy: {es: Energía, en: Energy}
nova.stat.defence: {es: Defensa, en: Defence}
nova.stat.melee-damage: {es: Daño cuerpo a cuerpo, en: Melee damage}
nova.stat.damage: {es: Daño por Voluntad, en: Damage from Will}

nova.sheet.attribute: {es: Atributo, en: Attribute}
nova.sheet.talent: {es: Talento, en: Talent}
nova.sheet.meaning: {es: Significa, en: Means}
nova.sheet.speciality: {es: Pide una especialidad., en: Needs a speciality.}
nova.sheet.rest: {es: Los demás, en: All the others}
nova.sheet.wounds: {es: Heridas, en: Wounds}
nova.sheet.wounds.sum: {es: "Vitalidad {vitality} ÷ 2, hacia abajo", en: "Vitality {vitality} ÷ 2, rounded down"}
nova.sheet.recovery: {es: Vitalidad por descanso, en: Vitality per rest}
nova.sheet.priority: {es: Prioridad, en: Priority}
nova.sheet.load: {es: Carga ligera, en: Light load}
nova.sheet.perks: {es: Ventajas y Desventajas, en: Perks and Drawbacks}
nova.sheet.reason: {es: Por qué pasa del tope, en: Why a cap is passed}
nova.sheet.notes: {es: Notas, en: Notes}
nova.sheet.points: {es: "{cost} PD", en: "{cost} DP"}
nova.sheet.now: {es: En juego, en: In play}
nova.sheet.gear: {es: Equipo y apuntes, en: Gear and jottings}
nova.sheet.pool:
  es: Suma los valores (entre paréntesis) de un Atributo y un Talento, y tira esos dados. Un valor negativo no quita dados, sino éxitos.
  en: Add the values (in brackets) of an attribute and a talent, and roll that many dice. A negative value takes away successes, not dice.
nova.sheet.sums: {es: Las cuentas, en: The sums}
nova.sheet.figure: {es: Cifra, en: Figure}
nova.sheet.from: {es: De dónde sale, en: Where it comes from}
nova.sheet.total: {es: Total, en: Total}
nova.sheet.choice: {es: Elección, en: Choice}
nova.sheet.cost: {es: Coste, en: Cost}
nova.sheet.spent: {es: "{spent} de {allowed}", en: "{spent} of {allowed}"}
nova.sheet.rules: {es: "Las reglas de creación están en", en: "The rules of creation are in"}
nova.budget.attributes: {es: Incrementos de Atributo, en: Attribute increments}
nova.budget.talents: {es: Incrementos de Talento, en: Talent increments}
nova.budget.development: {es: Puntos de Desarrollo, en: Development points}
nova.line: {es: "{label}: {amount}", en: "{label}: {amount}"}
nova.line.move: {es: "{name}, de {start} a {end}", en: "{name}, {start} to {end}"}
nova.line.grade: {es: "{name} {grade}", en: "{name} {grade}"}
nova.line.share: {es: "{label} ({amount:+})", en: "{label} ({amount:+})"}
nova.line.base: {es: Base, en: Base}
nova.line.perk: {es: "Ventaja «{name}»", en: "Perk “{name}”"}
nova.line.drawback: {es: "Desventaja «{name}»", en: "Drawback “{name}”"}
nova.cases: {es: Personajes de ejemplo, en: Example characters}
nova.cases.intro:
  es: Fichas listas para jugar, inventadas para este libro. Cada una enseña en qué se fue cada punto y de dónde sale cada cifra.
  en: Sheets that are ready to play, invented for this book. Each shows where every point went and where every figure comes from.

diff.nova-illegal: {es: Personajes de Nova que dejan de ser legales, en: Nova characters made illegal}

finding.nova-table-length: {es: "La lista tiene {figures} cifras, y hay {grades} Grados.", en: "The list has {figures} figures, and there are {grades} Grades."}
finding.nova-table-length.fix: {es: "Da una cifra por Grado, empezando por el más bajo.", en: "Give one figure to each Grade, lowest first."}
finding.nova-overspent:
  es: "{budget}: se gastan {spent} y solo hay {allowed}.{working:lines}"
  en: "{budget}: {spent} spent, but there are only {allowed}.{working:lines}"
finding.nova-overspent.fix: {es: "Gasta {gap} menos.", en: "Spend {gap} fewer."}
finding.nova-unspent:
  es: "{budget}: {gap|queda|quedan} {gap} sin gastar, de {allowed}."
  en: "{budget}: {gap} of {allowed} left unspent."
finding.nova-unspent.fix: {es: "Gasta {gap} más.", en: "Spend {gap} more."}
finding.nova-over-cap:
  es: "{name} está en {grade}, y el reparto inicial no pasa de {cap}."
  en: "{name} is at {grade}, but starting increments stop at {cap}."
finding.nova-over-cap.fix:
  es: "Déjalo en {cap} y compra el resto con Puntos de Desarrollo."
  en: "Leave it at {cap}, and buy the rest with development points."
finding.nova-needs-reason:
  es: "{name} llega a {grade}, y pasar de {cap} exige un motivo en la historia."
  en: "{name} reaches {grade}, and going above {cap} takes a reason in the story."
finding.nova-needs-reason.fix: {es: Acuerda el motivo con el MJ y anótalo (`reason`)., en: Agree the reason with the GM and write it down (`reason`).}
finding.nova-off-the-ladder: {es: "{name} pasaría de {top}, el último Grado.", en: "{name} would go past {top}, the last Grade."}
finding.nova-off-the-ladder.fix: {es: "Compra como mucho {most} {most|incremento|incrementos}.", en: "Buy {most} {most|increment|increments} at most."}
finding.nova-unnamed-grade:
  es: "{name} llega a {grade}, un Grado que la tabla de Talentos no recoge."
  en: "{name} reaches {grade}, a Grade that the table of talents does not list."
finding.nova-unnamed-grade.fix: {es: "Bájalo, salvo que el MJ lo permita.", en: "Lower it, unless the GM allows it."}
finding.nova-needs-speciality: {es: "{name} pide una especialidad.", en: "{name} needs a speciality."}
finding.nova-needs-speciality.fix: {es: Anota cuál es (`specialities`)., en: Write down which it is (`specialities`).}
finding.nova-needless-speciality: {es: "{name} no lleva especialidad.", en: "{name} takes no speciality."}
finding.nova-needless-speciality.fix: {es: "Quítala. Solo la llevan: {talents}.", en: "Remove it. Only these take one: {talents}."}
finding.nova-empty-stat:
  es: "{stat} se queda en {amount}: el personaje empieza como si ya la hubiera perdido toda."
  en: "{stat} comes to {amount}: the character starts as if it had all been lost."
finding.nova-empty-stat.fix:
  es: Sube un Atributo que la aporte, o acuerda una base con el grupo (`base`).
  en: Raise an attribute that gives it, or agree a base with the group (`base`).
