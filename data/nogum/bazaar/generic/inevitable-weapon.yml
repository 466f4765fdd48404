name: {es: Arma inevitable, en: Inevitable weapon}
group: weapons
category: weapon
access: 3
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    Un disparo que llega antes de que puedas reaccionar, como el de un rayo o un rifle supersónico.
    Solo algunos mundos tienen armas así, y en ellos nada vuelve a ser igual.
  en: >-
    A shot that arrives before anyone can react, such as a beam or a supersonic round. Only some
    worlds have such weapons, and those worlds are transformed by them.
