nogum.account.line: {es: "{name}: {cost}", en: "{name}: {cost}"}

finding.points-overspent:
  es: "La ficha gasta {spent} {spent|punto|puntos} y tiene {budget}.{working:lines}"
  en: "The sheet spends {spent} {spent|point|points} and has {budget}.{working:lines}"
finding.points-overspent.fix:
  es: "Quita compras por valor de {over} {over|punto|puntos}, o anota en `experience` lo que haya dado la mesa."
  en: "Drop {over} {over|point's|points'} worth, or record under `experience` what the table has given."
finding.keys-overspent:
  es: "La ficha gasta {spent} {spent|Llave|Llaves} y tiene {budget}.{working:lines}"
  en: "The sheet spends {spent} {spent|Key|Keys} and has {budget}.{working:lines}"
finding.keys-overspent.fix:
  es: "Quita compras por valor de {over} {over|Llave|Llaves}, o anota en `experience` lo que haya dado la mesa."
  en: "Drop {over} {over|Key's|Keys'} worth, or record under `experience` what the table has given."
finding.pot-spent-twice:
  es: "El bote se gasta dos veces: da para subir la Rejilla o para Llaves, y la ficha pide {spent} Llaves en total (5.2).{working:lines}"
  en: "The pot is spent twice: it pays for a rise in the Grid or for Keys, and the sheet asks for {spent} Keys in all (5.2).{working:lines}"
finding.pot-spent-twice.fix:
  es: "Quédate con una subida de `grid` o con lo que cuesta Llaves, o anota en `experience` lo que haya dado la mesa."
  en: "Keep either one rise in `grid` or what costs Keys, or record under `experience` what the table has given."
finding.unknown-skill:
  es: "`{skill}` no es un Dominio ni una Disciplina."
  en: "`{skill}` is neither a Domain nor a Discipline."
finding.not-a-discipline:
  es: "{name} es un Dominio, y aquí va una Disciplina."
  en: "{name} is a Domain, and this needs a Discipline."
finding.missing-prerequisite:
  es: "Para comprar «{name}» hace falta {needed} (2.2)."
  en: "“{name}” cannot be bought without {needed} (2.2)."
finding.missing-prerequisite.fix: {es: "Añade `{id}` a `skills`.", en: "Add `{id}` to `skills`."}
finding.bought-twice: {es: "«{name}» ya está en la ficha.", en: "“{name}” is already on the sheet."}
finding.bought-twice.fix:
  es: Quita la repetición, que no mejora el bono.
  en: Remove the repeat, which does not improve the bonus.
finding.above-ceiling:
  es: "{sphere} {level} supera el techo de este mundo, que es {ceiling} (3.7)."
  en: "{sphere} {level} is above this world's ceiling of {ceiling} (3.7)."
finding.above-ceiling.fix:
  es: "Baja el nivel o, si tu mesa tiene su propio techo, decláralo: `ceiling: {{id}: {level}}`."
  en: "Lower the level or, if your table has its own ceiling, declare it: `ceiling: {{id}: {level}}`."
finding.above-starting-ceiling:
  es: "Sin experiencia de salida, nadie empieza con {sphere} {level}: el máximo es {ceiling} (5.2)."
  en: "Without starting experience nobody begins at {sphere} {level}: the most is {ceiling} (5.2)."
finding.above-starting-ceiling.fix:
  es: "Baja el nivel, o anota en `experience` las Llaves o el nivel que haya dado la mesa."
  en: "Lower the level, or record under `experience` the Keys or the level that the table has given."
finding.no-arcane-here:
  es: En el mundo de esta receta no existe el Arcano (2.3).
  en: This recipe's world has no Arcane (2.3).
finding.no-arcane-here.fix:
  es: "Quítalo, cambia de receta o, si en tu mesa sí existe, declara `ceiling: {arcane: 1}`."
  en: "Remove it, change recipe or, if your table does have it, declare `ceiling: {arcane: 1}`."
finding.absent-sphere:
  es: En el mundo de esta mesa no existe el Ámbito {sphere}.
  en: This table's world has no {sphere} Sphere.
finding.absent-sphere.fix:
  es: Quítalo, o saca ese Ámbito de `absent`.
  en: Remove it, or take that Sphere out of `absent`.
finding.spell-without-arcane:
  es: "«{name}» es un hechizo, y el personaje no tiene Arcano (4.7)."
  en: "“{name}” is a spell, and the character has no Arcane (4.7)."
finding.spell-without-arcane.fix:
  es: "Añade `gift` o `ritual` a `skills`. Si el poder no es mágico, descríbelo en `advantages`."
  en: "Add `gift` or `ritual` to `skills`. If the power is not magic, describe it under `advantages`."
finding.sphere-or-disciplines:
  es: "Una transformación lleva `sphere` o `disciplines`, y solo uno."
  en: "A transformation has `sphere` or `disciplines`, and only one."
finding.sphere-or-disciplines.fix:
  es: Di si sube un Ámbito entero o unas Disciplinas sueltas.
  en: Say whether it raises a whole Sphere or single Disciplines.
finding.out-of-reach:
  es: "«{name}» es de Acceso {needed}. Con Recursos {bonus:+} se llega a {access}, y con esfuerzo, a {effort} (5.6)."
  en: "“{name}” is Access {needed}. Resources {bonus:+} reaches {access}, and {effort} with effort (5.6)."
nogum.fix.effort:
  es: "Si lo consigue con esfuerzo, añade `effort: [{id}]`."
  en: "If it is got with effort, add `effort: [{id}]`."
nogum.fix.resources:
  es: Sube Recursos (Jerarquía) o elige otro objeto. El esfuerzo solo vale para uno.
  en: Raise Resources (Hierarchy), or choose another item. Effort serves for only one.
finding.effort-without-gear: {es: "`{id}` está en `effort`, pero no en `gear`.", en: "`{id}` is under `effort` but not under `gear`."}
finding.effort-without-gear.fix: {es: "Añádelo a `gear`, o quítalo de `effort`.", en: "Add it to `gear`, or remove it from `effort`."}
finding.effort-twice:
  es: Solo se puede conseguir un objeto con esfuerzo (5.6).
  en: Only one item can be got with effort (5.6).
finding.effort-twice.fix: {es: "Deja uno solo en `effort`.", en: "Keep just one under `effort`."}
finding.needless-effort: {es: "«{name}» se consigue sin esfuerzo.", en: "“{name}” can be had without effort."}
finding.needless-effort.fix: {es: "Quítalo de `effort`.", en: "Remove it from `effort`."}
finding.needless-misprint:
  es: "`printed` anota una errata, pero las compras suman justo eso: {spent}."
  en: "`printed` records a misprint, but the purchases come to just that: {spent}."
finding.needless-misprint.fix: {es: Quita `printed` o revisa las compras., en: "Remove `printed`, or go over the purchases."}
finding.uneven-blocks:
  es: "{boxes} casillas no se reparten por igual en {blocks} bloques."
  en: "{boxes} boxes do not divide evenly into {blocks} blocks."
finding.uneven-blocks.fix: {es: "Usa un múltiplo de {blocks}.", en: "Use a multiple of {blocks}."}
