name: {es: El rumor sutil, en: The Subtle Rumour}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Admite las dos defensas sociales, sin límite. Suele empezar por «yo no digo nada, pero…».
  en: It allows both social defences, in full. It tends to begin “Far be it from me…”.
