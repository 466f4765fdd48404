# The `--help` of the game's commands.

help.nogum.price:
  es: Calcula el precio de un objeto, línea a línea.
  en: Work out an item's price, line by line.
help.nogum.bearer: {es: El nivel de Rejilla del portador., en: The bearer's Grid level.}
help.nogum.ladder: {es: La escalera de precios., en: The ladder.}

help.encounters:
  es: Calcula y guarda las probabilidades de las tablas de encuentros.
  en: Work out and record the odds that the tables of encounters show.

help.roll.nogum:
  es: Tira el dado rojo y el azul con una tarjeta de tono.
  en: Roll the red die and the blue on a tone card.
help.odds.nogum:
  es: Las probabilidades exactas de una tirada con una tarjeta de tono y, si es un ataque, las del daño.
  en: The exact odds of a roll on a tone card, and of the damage if it is an attack.
help.nogum.card:
  es: "Una tarjeta de tono, como epic. Por defecto: first-gear."
  en: "A tone card, such as epic. Default: first-gear."
help.nogum.bonus:
  es: La suma de habilidad, equipo y circunstancias.
  en: Skill, gear and circumstances together.
help.nogum.difficulty:
  es: easy (fácil), standard (estándar), hard (difícil) o heroic (heroico).
  en: easy, standard, hard or heroic.

help.odds.nogum.--item:
  es: "Un arma: añade la probabilidad de cada daño."
  en: "A weapon: adds the odds of each damage."
help.odds.nogum.--defence:
  es: "Esquivar o absorber. Por defecto: lo más seguro."
  en: "Default: whichever is safer."
help.odds.nogum.--defence-bonus:
  es: "El bono del defensor. Por defecto: 0."
  en: "The defender's bonus. Default: 0."
help.odds.nogum.--defence-card:
  es: "La tarjeta de tono del defensor. Por defecto: la del atacante."
  en: "The defender's tone card. Default: the attacker's."
help.odds.nogum.--armour: {es: La absorción fija del defensor., en: The defender's fixed soak.}
help.odds.nogum.--level:
  es: "El nivel del atacante. Por defecto: 1."
  en: "The attacker's level. Default: 1."
help.odds.nogum.--defence-level:
  es: "El del defensor. Por defecto: 1."
  en: "The defender's. Default: 1."
help.odds.nogum.--damage: {es: Sustituye al daño del arma., en: Replaces the weapon's damage.}
