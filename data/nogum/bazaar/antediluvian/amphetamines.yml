name: {es: Anfetaminas, en: Amphetamines}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Una dosis aplaza el cansancio una escena, y lo pagas desplomándote.
  en: A dose puts off fatigue for one scene, and you pay by collapsing.
