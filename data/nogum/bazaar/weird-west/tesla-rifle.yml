name: {es: Rifle Tesla (voltaico), en: Tesla Rifle (Voltaic)}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: none
  soak_note: {es: contra metal, en: against metal}
price: {points: 0, keys: 2}
notes:
  es: >-
    Su descarga va saltando de un blanco metálico a otro. Quien lleva metal no puede absorberla; los
    demás la absorben con normalidad (Abs: Total).
  en: >-
    Its bolt leaps from one metal target to the next. Anyone carrying metal cannot soak it; everyone
    else soaks as normal (Soak: Full).
