name: {es: Lo que viste de verdad, en: What you really saw}
group: weapons
category: weapon
attack:
  reaper: 3
  dodge: none
  soak: none
price: {points: 0, keys: 3}
notes:
  es: Parca de Rejilla 3, mental o espiritual. Su efecto es irreversible.
  en: A Grid 3 Reaper, mental or spiritual. Its effect cannot be undone.
