name: {es: Alcohol, en: Booze}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Un trago alivia el estrés de tu barra Mental a costa de un penalizador en lo físico.
  en: A drink clears stress from your Mental bar at the cost of a physical penalty.
