name: {es: Carne de perro en lata, en: Canned Dog Meat}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Está asquerosa, pero comerla te cura 1 casilla física.
  en: It is revolting, but eating it heals 1 physical box.
