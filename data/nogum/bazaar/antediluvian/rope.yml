name: {es: Cuerda, en: Rope}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: >-
    Ayuda a escalar. Esa ayuda se refleja en la dificultad de la escena y no en tu ficha, por lo que
    sale gratis.
  en: >-
    It helps you climb. That help shows in the scene's difficulty rather than on your sheet, so it
    is free.
