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
    Tu ataque es un choque a gran velocidad, sin control del rumbo. La mitad de las veces, el daño
    es para ti.
  en: >-
    Your attack is a high-speed collision, with no control of your course. Half the time, the damage
    is yours.
