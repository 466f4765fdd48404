name: {es: La confesión ajena, en: Somebody Else’s Confession}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: mental
  dodge: none
  soak: will
price: {points: 0, keys: 1}
notes:
  es: Daña la barra Mental y se absorbe con Entereza. El blanco pasa a ser cómplice de tu secreto.
  en: >-
    It damages the Mental bar and is soaked with Fortitude. The target becomes party to your secret.
