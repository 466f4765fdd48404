name: {es: Pistola inteligente (smart), en: Smart Pistol}
group: firearms
category: weapon
access: 1
attack:
  damage: 1
  dodge: none
  soak: full
effects:
  - kind: bonus
    amount: 1
    for: {es: Atacar con la mira automática, en: Attacking with the automatic sight}
price: {points: 1, keys: 1}
notes:
  es: Da +1 al ataque, y al blanco solo le cabe absorber.
  en: It gives +1 to attack, and the target can only soak.
