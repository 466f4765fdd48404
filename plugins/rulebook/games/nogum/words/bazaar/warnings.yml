finding.likely-duplicate:
  es: "«{text}» parece el mismo objeto que «{name}», en {other}."
  en: "“{text}” looks like the same item as “{name}”, at {other}."
finding.likely-duplicate.fix:
  es: "Quita uno o cámbiale el nombre. Si de verdad son dos, añade `distinct_from: [{id}]`."
  en: "Remove or rename one. If they really are two, add `distinct_from: [{id}]`."
finding.likely-duplicate.why:
  es: Salta cuando dos nombres coinciden en algún idioma, sin contar tildes, artículos, plurales ni el orden de las palabras. También cuando solo los separa una letra y las reglas de ambos objetos son iguales.
  en: It is raised when two names match in any language, leaving aside accents, articles, plurals and word order. It is also raised when one letter tells them apart and both items have the same rules.
finding.odd-price: {es: "El precio cuadra, pero es raro. {why}", en: "The price adds up, but it is odd. {why}"}
finding.odd-price.fix:
  es: "{advice} Si es a propósito, añade `intended: [{oddity}]`."
  en: "{advice} If you mean it, add `intended: [{oddity}]`."
finding.odd-price.why:
  es: "El objeto paga por algo que no lo mejora: una Parca con tope de absorción (`capped-reaper`), o un mismo efecto escrito dos veces (`repeated-effect`). O bien paga sospechosamente poco: es Limitado dos veces (`limited-twice`) o sin decir cuándo protege (`limited-protection`), se le perdona demasiado (`large-waiver`), o dice dañar a un portador al que ayuda (`helps-user`)."
  en: "The item pays for something that makes it no better: a Reaper with a capped soak (`capped-reaper`), or one effect written twice (`repeated-effect`). Or it pays suspiciously little: it is Limited twice (`limited-twice`) or without saying when it protects (`limited-protection`), too much is waived (`large-waiver`), or it claims to harm a user whom it helps (`helps-user`)."
finding.needless-excuse:
  es: "Este objeto no tiene la rareza `{text}`."
  en: "This item does not have the oddity `{text}`."
finding.needless-excuse.fix: {es: Quítala de `intended`., en: Remove it from `intended`.}
nogum.odd.capped-reaper:
  es: "La Parca ya incluye Abs: Nula, así que el tope la debilita y encima suma {saving}."
  en: "The Reaper already includes Soak: None, so the cap weakens it and yet adds {saving}."
nogum.odd.capped-reaper.fix: {es: "Escribe `soak: none`.", en: "Write `soak: none`."}
nogum.odd.repeated-effect:
  es: "Este efecto es idéntico a uno anterior, y suma {saving}."
  en: "This effect is identical to an earlier one, and adds {saving}."
nogum.odd.repeated-effect.fix:
  es: Quítalo, o di con `for` en qué se distingue.
  en: Remove it, or use `for` to say how it differs.
nogum.odd.limited-twice:
  es: "Un efecto ya es Limitado y el conjunto vuelve a serlo, con lo que se ahorra {saving} más."
  en: "An effect is Limited already and the whole is Limited again, which takes off {saving} more."
nogum.odd.limited-twice.fix:
  es: Deja el Ajuste en el efecto o en el conjunto, no en los dos.
  en: Keep the Adjustment on the effect or on the whole, not on both.
nogum.odd.limited-protection:
  es: "La protección vale siempre, pero se paga como Limitada y se ahorra {saving}."
  en: "The protection always holds, yet it is paid for as Limited, which takes off {saving}."
nogum.odd.limited-protection.fix:
  es: Di con `when` cuándo protege, o quita el Ajuste.
  en: Use `when` to say when it protects, or remove the Adjustment.
nogum.odd.large-waiver:
  es: "El objeto deja de pagar {saving}, mucho más de lo habitual."
  en: "The item is let off {saving}, which is far more than is usual."
nogum.odd.large-waiver.fix: {es: "Rebaja lo que hace, o cóbralo.", en: "Make it do less, or charge for it."}
nogum.odd.helps-user:
  es: "`harms-user` es para lo que solo daña a su portador, y esto parece servirle de algo sin pagar {saving}."
  en: "`harms-user` is for what only harms its user, and this seems to help them without paying {saving}."
nogum.odd.helps-user.fix: {es: Quita `free`., en: Remove `free`.}
finding.wrong-price.why:
  es: Todo precio se recalcula a partir del ataque y los efectos. `rulebook check --fix` escribe el correcto. Para conservar un precio impreso que las reglas no dan, añade una `exception` con su motivo.
  en: Every price is worked out again from the attack and the effects. `rulebook check --fix` writes the right one. To keep a printed price that the rules do not yield, add an `exception` with its reason.
finding.stale-exception.why:
  es: Una excepción anota el precio que daban las reglas cuando se escribió. Si han cambiado el objeto o las tarifas, puede que su motivo ya no valga.
  en: An exception notes the price that the rules gave when it was written. If the item or the rates have changed since, its reason may no longer hold.
