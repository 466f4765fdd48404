name: {es: Abanico de las tres tormentas, en: Fan of the Three Storms}
group: artefacts
category: weapon
access: 1
attack:
  damage: 2
  damage_note: {es: área, en: area}
  dodge: partial
  soak: full
effects:
  - kind: permit
    for: {es: Dominar el viento, en: Controlling the wind}
price: {points: 1, keys: 1}
notes:
  es: Al agitarlo dominas el viento y levantas tornados.
  en: A sweep of it commands the wind and raises tornadoes.
