finding.answer-count:
  es: "Hay {answers} {answers|respuesta|respuestas} para {questions} preguntas."
  en: "There {answers|is|are} {answers} {answers|answer|answers} to {questions} questions."
finding.answer-count.fix: {es: "Da una por pregunta, separadas por comas.", en: "Give one for each question, separated by commas."}
finding.complete-game-tag:
  es: "`{field}: {text}` es una etiqueta del juego completo, y Acelerado no la tiene (2.6)."
  en: "`{field}: {text}` is a tag of the complete game, which Accelerated does not have (2.6)."
finding.complete-game-tag.fix:
  es: Da un número a `damage` o a `reaper`, y quita `bar`.
  en: Give `damage` or `reaper` a number, and leave out `bar`.
finding.too-many-items:
  es: "Lleva {items} objetos y solo hay {slots} huecos (2.9)."
  en: "The character carries {items} items, and there are only {slots} slots (2.9)."
finding.too-many-items.fix:
  es: Quita alguno de `gear`. Lo cotidiano no hace falta apuntarlo.
  en: Take some out of `gear`. Everyday kit need not be listed.
finding.style-attack: {es: Con Estilo no se tira el daño., en: A Style roll deals no damage.}
finding.style-attack.fix: {es: Usa `--style` o `--item`., en: Use either `--style` or `--item`.}

# The complete game's findings, in Accelerated's terms.
finding.accelerated-unknown-skill: {es: "`{skill}` no está en la lista de habilidades (2.3).", en: "`{skill}` is not on the list of skills (2.3)."}
finding.accelerated-not-a-discipline:
  es: "{name} es una habilidad amplia, y aquí va una concreta."
  en: "{name} is a broad skill, and this needs a specific one."
finding.accelerated-missing-prerequisite:
  es: "A «{name}» le falta el escalón anterior, {needed} (2.3)."
  en: "“{name}” lacks the step beneath it, {needed} (2.3)."
finding.accelerated-missing-prerequisite.fix: {es: "Añade `{id}` a `skills`.", en: "Add `{id}` to `skills`."}
finding.accelerated-pot-spent-twice:
  es: "El bote da un nivel de Rejilla o Llaves, no ambas cosas. La ficha gasta {spent} Llaves y tiene {budget} (2.4).{working:lines}"
  en: "The pot gives a Grid level or Keys, not both. The sheet spends {spent} Keys and has {budget} (2.4).{working:lines}"
finding.accelerated-pot-spent-twice.fix:
  es: "Renuncia a una de las dos o, si la mesa lo concede, añade `experience: {keys: {over}}`."
  en: "Give up one of the two or, if the table grants it, add `experience: {keys: {over}}`."
finding.accelerated-above-ceiling: {es: "{sphere} {level} pasa del techo, que es {ceiling} (2.4).", en: "{sphere} {level} is over the ceiling of {ceiling} (2.4)."}
finding.accelerated-above-ceiling.fix: {es: Baja el nivel o revisa `ceiling`., en: "Lower the level, or look again at `ceiling`."}
finding.accelerated-above-starting-ceiling:
  es: "Un personaje nuevo llega como mucho a {sphere} {ceiling}, y este tiene {level} (2.4)."
  en: "A new character has at most {sphere} {ceiling}, and this one has {level} (2.4)."
finding.accelerated-above-starting-ceiling.fix:
  es: Baja el nivel, o apunta en `experience` lo que conceda la mesa.
  en: Lower the level, or put what the table grants under `experience`.
finding.accelerated-no-arcane-here:
  es: Esto es Arcano, y la ficha dice que su mundo no lo tiene (2.3).
  en: This is Arcane, and the sheet says that its world has none (2.3).
finding.accelerated-no-arcane-here.fix: {es: "Quítalo, o quita `arcane_in_world: false`.", en: "Remove it, or remove `arcane_in_world: false`."}
finding.accelerated-spell-without-arcane:
  es: "El hechizo «{name}» necesita alguna habilidad de Arcano."
  en: "The spell “{name}” needs a skill in Arcane."
finding.accelerated-spell-without-arcane.fix:
  es: Compra `gift` o `ritual`, o pásalo a `permits` si no es magia.
  en: Buy `gift` or `ritual`, or move it to `permits` if it is not magic.
finding.accelerated-out-of-reach:
  es: "Recursos {bonus:+} alcanza el Acceso {access} ({effort} con esfuerzo), y «{name}» pide {needed} (2.9)."
  en: "Resources {bonus:+} reaches Access {access} ({effort} with effort), and “{name}” needs {needed} (2.9)."
finding.accelerated-effort-twice: {es: El esfuerzo vale para un objeto por arco (2.9)., en: Effort gets one item in each arc (2.9).}
finding.accelerated-effort-twice.fix: {es: "Deja uno solo en `effort`.", en: "Keep just one under `effort`."}
