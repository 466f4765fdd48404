name: {es: Neutro, en: Neutral}
order: 2
reading: red
tn: 6
fumble: 1
critical: 10
blocks: 3
mood:
  es: Nadie te regala nada ni te pone la zancadilla. Lees el rojo y te olvidas del azul.
  en: Nobody does you favours or trips you up. You read the red and ignore the blue.
