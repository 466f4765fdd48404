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
  es: >-
    Da +2 a defender, pero te impone −2 a Sigilo. Ese inconveniente va con la armadura y no cambia
    su precio.
  en: >-
    It gives +2 to defend, but you take −2 to Stealth. That drawback comes with the armour and does
    not change its price.
