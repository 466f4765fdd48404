name: {es: Seducción agresiva, en: Aggressive Seduction}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: Apela al deseo, y ahí la lógica no protege.
  en: It appeals to desire, where logic is no protection.
