name: {es: Placas completas, en: Full plate}
distinct_from: [full-plate]
group: defences
category: defence
access: 2
effects:
  - kind: bonus
    amount: 2
    for: {es: Defender, en: Defending}
protection:
  dodge_bonus: 2
  soak_bonus: 2
price: {points: 2, keys: 0}
notes:
  es: Da +2 a defender. Su −2 a Sigilo no rebaja el precio.
  en: It gives +2 to defend. Its −2 to Stealth earns no discount.
