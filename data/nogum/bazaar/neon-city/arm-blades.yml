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
    El primer golpe tiene Esq: Nula: hasta entonces no se ven.
  en: >-
    The first strike has Dodge: None: until then they are out of sight.
