name: {es: Lo que viste de verdad, en: What you really saw}
group: weapons
category: weapon
attack:
  reaper: 3
  dodge: none
  soak: none
price: {points: 0, keys: 3}
notes:
  es: >-
    Una Parca de nivel 3 para la mente o el espíritu. La víctima lo comprende todo de golpe, no
    podrá olvidarlo y nunca volverá a ser la misma.
  en: >-
    A level 3 Reaper for the mind or the spirit. The victim grasps everything in an instant, can
    never forget it and will never be the same again.
