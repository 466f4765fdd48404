name: {es: Martillo digno, en: Worthy Hammer}
group: cosmic
category: weapon
attack:
  damage: 2
  dodge: full
  soak: none
effects:
  - kind: level
    levels: 3
    adjustment: limited
    covers: [soak]
    for: {es: "Armas, solo para el daño", en: "Weapons, for damage only"}
  - kind: permit
    for: {es: Volver a tu mano, en: Returning to your hand}
price: {points: 0, keys: 5}
exception:
  kind: judgement
  derived: {points: 0, keys: 6}
  reason:
    es: >-
      Es cuestión de criterio. El autor cobra solo el nivel 4, pero que un arma vuelva a la mano es
      un permiso, y cuesta una Llave, en el Lanzamiento de sable.
    en: >-
      This is a matter of judgement. The author charges only for level 4, but a weapon that returns
      to the hand is a permit, and costs a Key, in Sword Throw.
notes:
  es: >-
    Su daño, y solo su daño, es de Rejilla 4. Puedes lanzarlo sin perderlo. Para empuñarlo hace
    falta el visto bueno del DJ.
  en: >-
    Its damage, and only its damage, is at Grid 4. You can throw it without losing it. Wielding it
    takes the GM's approval.
