name: {es: Garras mantis, en: Arm Blades}
group: melee
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
effects:
  - kind: permit
    adjustment: limited
    for: {es: Anular la esquiva en el primer golpe, en: Denying a dodge on the first strike}
price: {points: 0, keys: 1}
notes:
  es: >-
    Van escondidas, así que tu primer golpe pilla desprevenido al rival y tiene Esq: Nula.
  en: >-
    They stay hidden, so your opening strike catches the opponent unawares and has Dodge: None.
