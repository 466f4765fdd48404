name: {es: Manto que levita, en: Levitating Mantle}
group: cosmic
category: artefact
effects:
  - kind: permit
    for: {es: Levitar, en: Levitating}
  - kind: bonus
    amount: 1
    for: {es: Defender, en: Defending}
protection:
  dodge_bonus: 1
  soak_bonus: 1
price: {points: 1, keys: 1}
notes:
  es: Da +1 a defender y te permite levitar. No siempre opina lo mismo que tú.
  en: It gives +1 to defend and lets you levitate. It does not always share your opinion.
