name: {es: Carne de perro en lata, en: Canned Dog Meat}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Cada lata borra 1 casilla de la barra Física.
  en: Each tin clears 1 box from the Physical bar.
