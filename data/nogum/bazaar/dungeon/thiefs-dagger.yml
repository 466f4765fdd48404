name: {es: Daga de ladrón, en: Thief's Dagger}
group: edged
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
effects:
  - kind: bonus
    amount: 1
    adjustment: limited
    for: {es: Atacar por la espalda, en: Attacking from behind}
price: {points: 1, keys: 0}
notes:
  es: Cuando apuñalas por la espalda, sumas +1 al ataque, además de cualquier otro bono que tengas.
  en: Stabbing someone in the back adds +1 to your attack, on top of any other bonuses you have.
