name: {es: Sierra circular de mano, en: Handheld Circular Saw}
group: scrap
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: max-1
effects:
  - kind: bonus
    amount: 1
    for: {es: Intimidar, en: Intimidating}
price: {points: 2, keys: 0}
notes:
  es: Arma un buen escándalo y da miedo, lo que te suma +1 en las tiradas sociales.
  en: It makes a racket and frightens people, which adds +1 to your social rolls.
