# The `--help` of the game's commands.

help.roll.accelerated:
  es: Tira el dado rojo y el azul en un modo de Acelerado.
  en: Roll the red die and the blue in a mode of Accelerated.
help.odds.accelerated:
  es: Las probabilidades exactas de una tirada en un modo de Acelerado, y las del daño de un ataque.
  en: The exact odds of a roll in a mode of Accelerated, and of an attack's damage.
help.accelerated.mode:
  es: Optimista, neutro (por defecto), caos o terror.
  en: optimistic, neutral (the default), chaos or terror.
help.accelerated.style:
  es: Una tirada de Estilo; --bonus se suma al Estilo.
  en: A Style roll; --bonus adds to Style.
help.odds.accelerated.--item:
  es: Un arma, para ver la probabilidad de cada daño.
  en: A weapon, for the odds of each damage.
help.odds.accelerated.--defence:
  es: "Esquivar o absorber. Por defecto: lo más seguro."
  en: "Default: the safer one."
help.odds.accelerated.--defence-bonus:
  es: "El bono del defensor, sin armadura. Por defecto: 0."
  en: "The defender's, without armour. Default: 0."
help.odds.accelerated.--armour:
  es: "La armadura del defensor: ligera o pesada."
  en: What the defender wears.
help.odds.accelerated.--level:
  es: "La Rejilla del atacante. Por defecto: 1."
  en: "The attacker's Grid. Default: 1."
help.odds.accelerated.--defence-level:
  es: "La Rejilla del defensor. Por defecto: 1."
  en: "The defender's Grid. Default: 1."
