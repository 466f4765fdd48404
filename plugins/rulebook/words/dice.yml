# Dice notation, and the rolls that a game declares.
finding.bad-dice: {es: "«{text}» no es una tirada de dados.", en: "“{text}” is not a roll of dice."}
finding.bad-dice.fix:
  es: "Escríbela como `2d6+1`, `d20`, `4d6kh3`, `2d20kl1`, `3d6!`, `4dF`, `d%`, `d66` o `6d10>=7`."
  en: "Write it like `2d6+1`, `d20`, `4d6kh3`, `2d20kl1`, `3d6!`, `4dF`, `d%`, `d66` or `6d10>=7`."
finding.dice-too-long:
  es: "La tirada ocupa más de {most} caracteres."
  en: "The roll is longer than {most} characters."
finding.dice-too-long.fix:
  es: "Agrupa los dados iguales: `3d6` en vez de `d6+d6+d6`."
  en: "Put like dice together: `3d6` instead of `d6+d6+d6`."
finding.dice-too-many:
  es: "«{text}» tira demasiados dados: {count}, y el límite es {most}."
  en: "“{text}” rolls too many dice: {count}, and the limit is {most}."
finding.dice-too-many.fix: {es: Tira menos dados., en: Roll fewer dice.}
finding.dice-number:
  es: "«{text}» tiene un número mayor que {most}."
  en: "“{text}” has a number above {most}."
finding.dice-number.fix: {es: Usa un número más pequeño., en: Use a smaller number.}
finding.dice-none: {es: "«{text}» pide tirar 0 dados.", en: "“{text}” asks for 0 dice."}
finding.dice-none.fix: {es: Tira al menos uno., en: Roll at least one.}
finding.dice-keep:
  es: "«{text}» se queda con {amount} {amount|dado|dados} de {count}."
  en: "“{text}” keeps {amount} {amount|die|dice} out of {count}."
finding.dice-keep.fix:
  es: Quédate al menos con uno, y con no más de los que tiras.
  en: Keep at least one, and no more than you roll.
finding.dice-sides:
  es: "«{text}» tiene un dado sin caras, o con demasiadas."
  en: "“{text}” has a die with no sides, or with too many."
finding.dice-sides.fix: {es: "Dale entre 1 y {most} caras.", en: "Give it from 1 to {most} sides."}
finding.dice-explode:
  es: "En «{text}», un d{sides} no puede explotar."
  en: "In “{text}”, a d{sides} cannot explode."
finding.dice-explode.fix:
  es: "Quita el `!`. Solo explotan los dados corrientes de dos caras o más."
  en: "Remove the `!`. Only ordinary dice of two sides or more explode."
finding.dice-too-costly:
  es: "La tirada «{text}» es demasiado grande para calcular sus probabilidades exactas."
  en: "The roll “{text}” is too large for its exact odds to be worked out."
finding.dice-too-costly.fix: {es: "Usa menos dados, o dados de menos caras.", en: "Use fewer dice, or dice with fewer sides."}
