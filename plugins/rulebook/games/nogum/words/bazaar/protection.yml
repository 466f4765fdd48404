# What an item gives its wearer in combat.
nogum.protection: {es: "En combate:", en: "In combat:"}
nogum.protection.fixed-soak: {es: "absorción fija {amount}", en: "fixed soak {amount}"}
nogum.protection.dodge-bonus: {es: "{amount:+} a esquivar", en: "{amount:+} to dodge"}
nogum.protection.soak-bonus: {es: "{amount:+} a absorber", en: "{amount:+} to soak"}
nogum.protection.full-soak: {es: "el arma cuenta como Abs: Total", en: "the weapon counts as Soak: Full"}
nogum.protection.level: {es: "luchas con Rejilla {amount}", en: "you fight at Grid {amount}"}
nogum.protection.against.physical: {es: contra ataques físicos, en: against physical attacks}
nogum.protection.against.mental: {es: contra ataques mentales, en: against mental attacks}
nogum.protection.against.social: {es: contra ataques sociales, en: against social attacks}
nogum.protection.against.spiritual: {es: contra ataques espirituales, en: against spiritual attacks}

finding.empty-protection: {es: Esta protección no da nada., en: This protection gives nothing.}
finding.empty-protection.fix:
  es: Dale `absorción_fija`, `bono_de_esquiva`, `bono_de_absorción`, `absorción_total` o `nivel`, o quítala.
  en: Give it `fixed_soak`, `dodge_bonus`, `soak_bonus`, `full_soak` or `level`, or remove it.

field.protection: {es: Protección, en: Protection}
field.fixed_soak: {es: Absorción fija, en: Fixed soak}
field.dodge_bonus: {es: Bono de esquiva, en: Dodge bonus}
field.soak_bonus: {es: Bono de absorción, en: Soak bonus}
field.full_soak: {es: Absorción total, en: Full soak}
field.level: {es: Nivel, en: Level}

schema.nogum.item.protection:
  es: Lo que da en combate a quien lo lleva. Debe pagarse con `effects`.
  en: What it gives its wearer in combat. Its `effects` must pay for it.
schema.nogum.protection.fixed_soak:
  es: El daño que resta sin tirar, si el arma admite absorción.
  en: The damage that it takes off without a roll, if the weapon allows a soak.
schema.nogum.protection.dodge_bonus:
  es: Lo que suma a la tirada de esquiva; negativo si estorba.
  en: What it adds to the dodge roll; negative if it gets in the way.
schema.nogum.protection.soak_bonus:
  es: Lo que suma a la tirada de absorción.
  en: What it adds to the soak roll.
schema.nogum.protection.full_soak:
  es: "Hace que el arma atacante cuente como Abs: Total."
  en: "It makes the attacking weapon count as Soak: Full."
schema.nogum.protection.level:
  es: El nivel de Rejilla con el que lucha quien lo lleva.
  en: The Grid level at which its wearer fights.
schema.nogum.protection.bar:
  es: La clase de ataque contra la que protege.
  en: The kind of attack that it protects against.
schema.nogum.protection.when:
  es: Cuándo vale, si no es siempre, como «contra balas».
  en: When it holds, if not always, such as “against bullets”.
