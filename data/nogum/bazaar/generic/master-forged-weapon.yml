name: {es: Arma de maestro armero, en: Master-forged weapon}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: full
effects:
  - kind: bonus
    amount: 1
    for: {es: Atacar, en: Attacking}
price: {points: 1, keys: 0}
notes:
  es: Da +1 al ataque, acumulable con tus demás bonos.
  en: It gives +1 to hit, which stacks with your other bonuses.
