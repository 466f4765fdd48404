# Benefits that an item or a case file claims and does not pay for.
finding.unpaid-tag:
  es: "Este efecto no puede cubrir esas etiquetas, que valen {derived}. {why}"
  en: "This effect cannot cover those tags, which are worth {derived}. {why}"
finding.unpaid-tag.fix:
  es: Quita de `cubre` lo que el efecto no paga, y se sumará al precio.
  en: Take what the effect does not pay for out of `covers`, and it will be added to the price.
finding.unpaid-tag.why:
  es: Un `permiso` cubre la esquiva o la absorción. Un `nivel` cubre una de las dos, o una Parca a cuyo nivel llegue. Una `rejilla` puede cubrir las tres. El efecto debe costar las Llaves que cubre, y una por cada etiqueta que se pague con puntos.
  en: A `permit` covers the dodge or the soak. A `level` covers one of the two, or a Reaper whose level it reaches. A `grid` may cover all three. The effect must cost the Keys that it covers, and one for each tag that is priced in points.
nogum.cover.kind:
  es: "Un efecto `{kind}` no sirve para pagarlas: la Parca pide `nivel` o `rejilla`, y las defensas admiten también `permiso`."
  en: "A `{kind}` effect does not pay for them: the Reaper takes a `level` or a `grid`, and the defences take a `permit` too."
nogum.cover.reach:
  es: "Llega al nivel {reach}, y la Parca es de nivel {level}."
  en: "It reaches level {reach}, and the Reaper is of level {level}."
nogum.cover.several:
  es: "Un efecto `{kind}` paga una sola etiqueta."
  en: "A `{kind}` effect pays for one tag only."
nogum.cover.worth: {es: "El efecto solo cuesta {worth}.", en: "The effect costs only {worth}."}

finding.unpaid-protection:
  es: "Esta protección vale {derived}, y los efectos no llegan a pagarla."
  en: "This protection is worth {derived}, and the effects do not pay for all of it."
finding.unpaid-protection.fix:
  es: "Rebájala o, en `efectos`, {effects}."
  en: "Lower it or, under `effects`, {effects}."
finding.unpaid-protection.why:
  es: Cada punto de absorción fija pide un +1 de `bono`, y cada +1 del mayor de los dos bonos, otro. `nivel` pide una `rejilla` que llegue a ese nivel. `absorción_total` pide un `permiso` o, si lleva `cuándo`, un +1.
  en: Each point of fixed soak takes +1 of `bonus`, and so does each +1 of the higher of the two bonuses. `level` takes a `grid` that reaches it. `full_soak` takes a `permit` or, with `when`, a +1.
nogum.effect-to.add: {es: "añade `{effect}`", en: "add `{effect}`"}
nogum.effect-to.instead: {es: "sube la `rejilla` a `{effect}`", en: "raise the `grid` to `{effect}`"}

finding.unpaid-spell:
  es: Todo hechizo que no sea una Parca paga un permiso propio (4.7), y a este le falta.
  en: Every spell but a Reaper pays for a permit of its own (4.7), and this one has none.
finding.unpaid-spell.fix:
  es: "Añade `{tipo: permiso}` a `efectos`, sin `cubre`."
  en: "Add `{kind: permit}` to `effects`, with no `covers`."
nogum.effects-to-write:
  es: "Se paga con `{effects}`. Añade esta línea:\nefectos: [{effects}]"
  en: "It is paid for with `{effects}`. Add this line:\neffects: [{effects}]"
nogum.effect-as-written.permit: {es: "{tipo: permiso}", en: "{kind: permit}"}
nogum.effect-as-written.bonus: {es: "{tipo: bono, cantidad: {amount}}", en: "{kind: bonus, amount: {amount}}"}
nogum.effect-as-written.grid: {es: "{tipo: rejilla, niveles: {levels}}", en: "{kind: grid, levels: {levels}}"}

finding.wrong-sphere:
  es: "{name} actúa en el Ámbito {sphere}, donde cuesta {derived}. Al tasarlo desde otro se ahorra {saving}."
  en: "{name} works in the {sphere} Sphere, where it costs {derived}. Pricing it from another takes off {saving}."
finding.wrong-sphere.fix: {es: "Escribe `sphere: {id}`.", en: "Write `sphere: {id}`."}
finding.assumed-sphere:
  es: "{name} cuesta {saving} menos por tener {sphere} {level}, pero nada indica que sus niveles sean de esa Esfera."
  en: "{name} costs {saving} less because of {sphere} {level}, but nothing shows that its levels are in that Sphere."
finding.assumed-sphere.fix:
  es: Si lo son, explícalo en su `note`. Si no, págalo desde la Esfera en la que actúa.
  en: If they are, say so in its `note`. If not, price it from the Sphere in which it works.
finding.power-above-ceiling:
  es: "Este poder da Rejilla {level}, y el techo de este mundo es {ceiling} (3.7)."
  en: "This power gives Grid {level}, and this world's ceiling is {ceiling} (3.7)."
finding.power-above-ceiling.fix:
  es: Baja `levels` o, si tu mesa tiene su propio techo, decláralo en `ceiling`.
  en: Lower `levels` or, if your table has its own ceiling, declare it under `ceiling`.
finding.power-without-sphere:
  es: "Este poder da Rejilla {level} sin decir en qué Ámbito, y eso supera el techo de este mundo en: {spheres} (3.7)."
  en: "This power gives Grid {level} without saying in which Sphere, and that is above this world's ceiling in: {spheres} (3.7)."
finding.power-without-sphere.fix:
  es: Cómpralo en `grid` o en `transformations`, que sí nombran el Ámbito.
  en: Buy it under `grid` or `transformations`, which name their Sphere.
