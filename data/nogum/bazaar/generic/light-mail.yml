name: {es: Cota ligera, en: Light mail}
group: defences
category: defence
access: 1
effects:
  - kind: bonus
    amount: 1
    for: {es: Defender, en: Defending}
protection:
  dodge_bonus: 1
  soak_bonus: 1
price: {points: 1, keys: 0}
notes:
  es: Da +1 a defender.
  en: It gives +1 to defend.
