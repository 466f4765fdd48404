name: {es: Terror, en: Terror}
order: 4
reading: red
tn: 6
fumble: 1
critical: 10
blocks: 1
mood:
  es: Los dados de Neutro en un cuerpo de cristal. Cualquier pelea puede ser la última.
  en: Neutral's dice in a body made of glass. Any fight could be your last.
