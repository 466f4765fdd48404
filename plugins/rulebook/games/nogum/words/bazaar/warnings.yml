finding.odd-price: {es: "El precio cuadra, pero es raro. {why}", en: "The price adds up, but it is odd. {why}"}
finding.odd-price.fix:
  es: "{advice} Si es a propósito, añade `a_propósito: [{excuse}]`."
  en: "{advice} If you mean it, add `intended: [{excuse}]`."
finding.odd-price.why:
  es: "El objeto paga por algo que no lo mejora: una Parca con tope de absorción (`parca con tope`), o un mismo efecto escrito dos veces (`efecto repetido`). O bien paga sospechosamente poco: es Limitado dos veces (`limitado dos veces`) o sin decir cuándo protege (`protección limitada`), se le perdona demasiado (`gran rebaja`), o dice dañar a un portador al que ayuda (`ayuda al usuario`)."
  en: "The item pays for something that makes it no better: a Reaper with a capped soak (`capped-reaper`), or one effect written twice (`repeated-effect`). Or it pays suspiciously little: it is Limited twice (`limited-twice`) or without saying when it protects (`limited-protection`), too much is waived (`large-waiver`), or it claims to harm a user whom it helps (`helps-user`)."
finding.needless-excuse:
  es: "Este objeto no tiene la rareza `{text}`."
  en: "This item does not have the oddity `{text}`."
finding.needless-excuse.fix: {es: Quítala de `a_propósito`., en: Remove it from `intended`.}
nogum.oddity.capped-reaper: {es: Parca con tope, en: Capped Reaper}
nogum.oddity.repeated-effect: {es: Efecto repetido, en: Repeated effect}
nogum.oddity.limited-twice: {es: Limitado dos veces, en: Limited twice}
nogum.oddity.limited-protection: {es: Protección limitada, en: Limited protection}
nogum.oddity.large-waiver: {es: Gran rebaja, en: Large waiver}
nogum.oddity.helps-user: {es: Ayuda al usuario, en: Helps user}
nogum.odd.capped-reaper:
  es: "La Parca ya incluye Abs: Nula, así que el tope la debilita y encima suma {saving}."
  en: "The Reaper already includes Soak: None, so the cap weakens it and yet adds {saving}."
nogum.odd.capped-reaper.fix: {es: "Escribe `absorción: nula`.", en: "Write `soak: none`."}
nogum.odd.repeated-effect:
  es: "Este efecto es idéntico a uno anterior, y suma {saving}."
  en: "This effect is identical to an earlier one, and adds {saving}."
nogum.odd.repeated-effect.fix:
  es: Quítalo, o di con `para` en qué se distingue.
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
  es: Indica en `cuándo` en qué casos protege, o quita el Ajuste.
  en: Use `when` to say when it protects, or remove the Adjustment.
nogum.odd.large-waiver:
  es: "El objeto deja de pagar {saving}, mucho más de lo habitual."
  en: "The item is let off {saving}, which is far more than is usual."
nogum.odd.large-waiver.fix: {es: "Rebaja lo que hace, o cóbralo.", en: "Make it do less, or charge for it."}
nogum.odd.helps-user:
  es: "`daña al usuario` es para lo que solo daña a su portador, y esto parece servirle de algo sin pagar {saving}."
  en: "`harms-user` is for what only harms its user, and this seems to help them without paying {saving}."
nogum.odd.helps-user.fix: {es: Quita `gratis`., en: Remove `free`.}
