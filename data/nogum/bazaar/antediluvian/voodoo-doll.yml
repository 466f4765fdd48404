name: {es: Muñeco vudú, en: Voodoo Doll}
group: dirty-magic
category: weapon
access: 1
attack:
  damage: 1
  dodge: none
  soak: none
effects:
  - kind: permit
    for: {es: Herir a distancia mediante un vínculo, en: Wounding from afar through a link}
price: {points: 0, keys: 3}
notes:
  es: Hiere desde lejos, siempre que tengas sangre o pelo de la víctima como vínculo.
  en: It wounds from afar, provided you have the victim's blood or hair as a link.
