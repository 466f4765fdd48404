name: {es: Poción de piel de piedra, en: Stoneskin Potion}
group: protection
category: defence
access: 0
free: single-use
protection:
  full_soak: true
  when: {es: en los 3 siguientes golpes físicos, en: for the next 3 physical hits}
price: {points: 0, keys: 0}
notes:
  es: >-
    Tras beberla, tratas como Abs: Total los 3 siguientes ataques físicos que te alcancen.
  en: >-
    Once you drink it, treat the next 3 physical attacks that hit you as Soak: Full.
