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
    Inofensivo para la carne. Achicharra a los droides y apaga los escudos personales, sin que
    puedan esquivar ni absorber.
  en: >-
    Harmless to flesh. It burns out droids and shuts down personal shields, which get no dodge and
    no soak.
