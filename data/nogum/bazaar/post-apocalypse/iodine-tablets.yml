name: {es: Pastillas de yodo, en: Iodine Tablets}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Al tomarlas borras 1 casilla de radiación.
  en: Taking them removes 1 box of radiation.
