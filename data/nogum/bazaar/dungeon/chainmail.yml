name: {es: Cota de malla, en: Chainmail}
group: protection
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija contra filos, en: Fixed soak against blades}
protection:
  fixed_soak: 1
  when: {es: contra armas de filo, en: against edged weapons}
price: {points: 1, keys: 0}
notes:
  es: Absorción fija de 1, solo contra filos y dentro del límite de la etiqueta Abs.
  en: Fixed soak of 1, against edges only and within the limit of the Soak tag.
