name: {es: Alcohol, en: Booze}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Acepta un penalizador físico y borra estrés de tu barra Mental.
  en: Take a physical penalty to clear stress from your Mental bar.
