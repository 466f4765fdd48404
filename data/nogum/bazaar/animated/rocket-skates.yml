name: {es: Los patines cohete, en: The Rocket Skates}
group: toon-powers
category: weapon
attack:
  damage: 2
  damage_note: {es: al chocar, en: on crashing}
  dodge: none
  soak: max-1
effects:
  - kind: permit
    for: {es: Velocidad disparatada, en: Ridiculous speed}
adjustment: limited
price: {points: 1, keys: 1}
notes:
  es: >-
    Alcanzas una velocidad disparatada, sin forma de girar. Al chocar, sales herido con la misma
    frecuencia que tu víctima.
  en: >-
    You reach a ridiculous speed, with no way to steer. Crashes hurt you just as often as they hurt
    your target.
