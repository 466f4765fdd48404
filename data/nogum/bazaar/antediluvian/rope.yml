name: {es: Cuerda, en: Rope}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Rebaja la dificultad de escalar, sin dar ningún bono a tu ficha.
  en: It lowers the difficulty of a climb, and adds no bonus to your sheet.
