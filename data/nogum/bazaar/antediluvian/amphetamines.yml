name: {es: Anfetaminas, en: Amphetamines}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Aguantas una escena sin notar la fatiga y, cuando acaba, te desplomas.
  en: You get through one scene without feeling tired, then collapse when it ends.
