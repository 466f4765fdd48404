name: {es: Tejón, en: Badger}
concept:
  es: Guarda la esclusa.
  en: He keeps the lock.
mode: chaos
experience:
  points: 1
skills: [vigour, weapons, hierarchy]
signatures:
  - discipline: weapons
    name: {es: Pértigas, en: Poles}
keys:
  - discipline: weapons
    levels: 2
    adjustment: limited
    for: {es: En la esclusa, en: At the lock}
blank_keys: 1
permits:
  - name: {es: Oler la crecida, en: Smell a flood}
gear:
  - item: sword
    name: {es: Bichero, en: Boathook}
  - heavy-armour
effort: [heavy-armour]
notes:
  - es: Duerme de día.
    en: He sleeps by day.
