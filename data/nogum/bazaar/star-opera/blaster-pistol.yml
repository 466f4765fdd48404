name: {es: Pistola bláster, en: Blaster Pistol}
group: energy-weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: >-
    Deja heridas cauterizadas y no hace nada contra un escudo de energía. Como manda el género, sus
    disparos se pueden esquivar.
  en: >-
    It leaves cauterised wounds and does nothing against an energy shield. As the genre demands, its
    shots can be dodged.
