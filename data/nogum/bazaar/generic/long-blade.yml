name: {es: Hoja larga, en: Long blade}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Cualquier arma blanca grande que se maneje con una mano.
  en: Any large blade wielded in one hand.
