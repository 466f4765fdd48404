name: {es: Cimitarra, en: Scimitar}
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
    for: {es: Esquivar o parar, en: Dodging or parrying}
protection:
  dodge_bonus: 1
  when: {es: mientras la empuñas, en: while you wield it}
price: {points: 1, keys: 0}
notes:
  es: Mientras la empuñas, sumas +1 al esquivar o al parar.
  en: While you wield it, add +1 when you dodge or parry.
