name: {es: Yelmo, en: Helm}
group: defences
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Ignorar un aturdimiento por escena, en: Ignoring one stun each scene}
price: {points: 1, keys: 0}
notes:
  es: En cada escena, la primera vez que fueras a quedar aturdido no te afecta.
  en: In each scene, the first time you would be stunned, you are not.
