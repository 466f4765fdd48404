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
  es: Te permite levitar. Tiene carácter y te protege por su cuenta, lo que te da +1 a defender.
  en: >-
    It lets you levitate. It has its own personality and shields you unprompted, which gives you +1
    to defend.
