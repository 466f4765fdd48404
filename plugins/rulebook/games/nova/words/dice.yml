nova.rank.fumble: {es: Pifia, en: Fumble}
nova.rank.null: {es: Acción nula, en: "Null"}
nova.rank.partial: {es: Éxito parcial, en: Partial success}
nova.rank.success: {es: Éxito pleno, en: Full success}
nova.symbol.minus: {es: Resta, en: Minus}
nova.symbol.blank: {es: En blanco, en: Blank}
nova.symbol.plus: {es: Suma, en: Plus}
nova.symbol.nova: {es: Nova, en: Nova}

nova.grade: {es: Grado, en: Grade}
nova.value: {es: Valor, en: Value}
nova.grades.caption: {es: Los Grados y lo que significan, en: The Grades and what they mean}
nova.grades.attribute: {es: En un Atributo, en: In an attribute}
nova.grades.talent: {es: En un Talento, en: In a talent}
nova.faces.caption: {es: Un d6 corriente como Dado Nova, en: An ordinary d6 as a Nova die}
nova.faces.face: {es: Cara, en: Face}
nova.faces.trained: {es: "Talento {grade} o más", en: "Talent {grade} or above"}
nova.faces.untrained: {es: "Talento menor que {grade}", en: "Talent below {grade}"}
nova.faces.minus: {es: "Resta: −1", en: "Minus: −1"}
nova.faces.blank: {es: En blanco, en: Blank}
nova.faces.plus: {es: "Suma: +1", en: "Plus: +1"}
nova.faces.nova: {es: "Nova: +1 y repite", en: "Nova: +1, roll again"}

nova.reach.dice: {es: Dados, en: Dice}
nova.reach.trained:
  es: "Talento {grade} o más: probabilidad, en %, de sacar al menos tantos Éxitos"
  en: "Talent {grade} or above: the chance, in %, of at least so many successes"
nova.reach.untrained:
  es: "Talento menor que {grade}: probabilidad, en %, de sacar al menos tantos Éxitos"
  en: "Talent below {grade}: the chance, in %, of at least so many successes"
nova.reach.chart:
  es: "Resultados contra Dificultad {difficulty} según los dados, en %"
  en: "Outcomes against Difficulty {difficulty} by number of dice, in %"

nova.situation:
  es: "Nova, {attribute} + {talent} contra Dificultad {difficulty}"
  en: "Nova, {attribute} + {talent} against Difficulty {difficulty}"

nova.working.pool:
  es: "Atributo {attribute} y Talento {talent}: {dice} {dice|dado|dados}."
  en: "Attribute {attribute} and talent {talent}: {dice} {dice|die|dice}."
nova.working.extra:
  es: "Ya van descontados los dados de {count} {count|acción adicional|acciones adicionales}; de la segunda en adelante, el efecto es la mitad."
  en: "That allows for {count} extra {count|action|actions}; from the second action on, the effect is halved."
nova.working.advantages:
  es: "Con Ventaja: tira {count} más y quédate con lo mejor."
  en: "With Advantage: roll {count} more and keep the best."
nova.working.untrained: {es: "Sin entrenar: un {face} en la primera tirada resta.", en: "Untrained: a {face} on a first roll is a Minus."}
nova.working.penalty: {es: "Pierdes {count} {count|Éxito|Éxitos}.", en: "You lose {count} {count|success|successes}."}
nova.working.target: {es: "Dificultad {difficulty}, Mínimo {minimum}.", en: "Difficulty {difficulty}, Minimum {minimum}."}
nova.working.defence:
  es: "Defensa {difficulty}: basta con igualarla."
  en: "Defence {difficulty}: matching it is enough."
nova.working.die: {es: "{faces}: {successes}", en: "{faces}: {successes}"}
nova.working.advantage: {es: "{die} (Ventaja)", en: "{die} (Advantage)"}
nova.working.dropped: {es: "{die}, no cuenta", en: "{die}, set aside"}
nova.working.total:
  es: "{total} {total|Éxito|Éxitos} contra {difficulty}."
  en: "{total} {total|success|successes} against {difficulty}."
nova.working.total-less:
  es: "{rolled} − {penalty} = {total} {total|Éxito|Éxitos} contra {difficulty}."
  en: "{rolled} − {penalty} = {total} {total|success|successes} against {difficulty}."
nova.working.fumble: {es: Ocurre algo que no querías., en: Something happens that you did not want.}
nova.working.fumble.partial:
  es: Si la acción se vuelve contra ti, cuenta como éxito parcial.
  en: If the action turns on you, it counts as a partial success.
nova.working.fumble.success:
  es: Si la acción se vuelve contra ti, cuenta como éxito pleno.
  en: If the action turns on you, it counts as a full success.
nova.working.null: {es: Solo has perdido el tiempo., en: You lose nothing but time.}
nova.working.partial: {es: "Sale, pero con la mitad de efecto.", en: "It works, to half the effect."}
nova.working.success: {es: Sale como querías., en: It goes as you meant it to.}

finding.nova-faces: {es: "Las caras del dado se solapan, están desordenadas o no existen.", en: "The die's faces overlap, are out of order or do not exist."}
finding.nova-faces.fix:
  es: "Reparte caras de 1 a {sides}, de menor a mayor: `minus`, `plus` y `nova`."
  en: "Give faces from 1 to {sides}, rising through `minus`, `plus` and `nova`."
finding.nova-too-many-actions:
  es: "Cada acción debe conservar al menos un dado, y esta parte de {dice}."
  en: "Each action must keep at least one die, and this one starts with {dice}."
finding.nova-too-many-actions.fix:
  es: "Las acciones adicionales pueden ir de 0 a {most}."
  en: "Extra actions can go from 0 to {most}."
finding.nova-bad-minimum: {es: "Un Mínimo de {minimum} no encaja con esa Dificultad.", en: "A Minimum of {minimum} does not fit that Difficulty."}
finding.nova-bad-minimum.fix: {es: "Usa un Mínimo de {most} como mucho, y no negativo.", en: "Use a Minimum of {most} at most, and not below 0."}
finding.nova-opposed-minimum:
  es: En una tirada enfrentada, el Mínimo sale de la Dificultad.
  en: In an opposed roll, the Minimum comes from the Difficulty.
finding.nova-opposed-minimum.fix: {es: "Da un Mínimo o marca la tirada como enfrentada, pero no ambas cosas.", en: "Give a Minimum or mark the roll as opposed, but not both."}
