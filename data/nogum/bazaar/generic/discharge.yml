name: {es: Descarga, en: Discharge}
group: artefacts
category: weapon
access: 0
attack:
  damage: 2
  dodge: partial
  soak: full
effects:
  - kind: permit
    for: {es: Hacer daño sin arma, en: Dealing damage without a weapon}
price: {points: 1, keys: 1}
notes:
  es: Un ataque que sale de ti, sin que necesites arma alguna.
  en: An attack that comes from you, with no need for a weapon.
