name: {es: Brazal escudo, en: Shield Bracer}
group: shields
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Esquivar o parar cuerpo a cuerpo, en: Dodging or parrying in melee}
protection:
  dodge_bonus: 1
  when: {es: cuerpo a cuerpo, en: in melee}
price: {points: 1, keys: 0}
notes:
  es: Cuando luchas cuerpo a cuerpo, sumas +1 al esquivar o al parar.
  en: When fighting hand to hand, add +1 when you dodge or parry.
