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
  es: >-
    Su mira automática te da +1 al ataque. Las balas persiguen al blanco, cuya única defensa es el
    blindaje.
  en: >-
    Its automatic sight gives you +1 to attack. The bullets chase the target, whose only defence is
    armour.
