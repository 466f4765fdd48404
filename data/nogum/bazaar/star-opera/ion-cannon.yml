name: {es: Cañón de iones, en: Ion Cannon}
group: energy-weapons
category: weapon
access: 1
attack:
  damage: 2
  damage_note: {es: solo a droides y escudos, en: droids and shields only}
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    Solo afecta a droides y a escudos personales, que no tiran defensa: avería los primeros y apaga
    los segundos.
  en: >-
    It affects only droids and personal shields, which get no defence roll: the former break down
    and the latter go out.
