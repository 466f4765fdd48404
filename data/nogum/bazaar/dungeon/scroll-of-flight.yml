name: {es: Pergamino de vuelo, en: Scroll of Flight}
group: protection
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Al leerlo vuelas en cualquier dirección durante una escena.
  en: Read it and you fly in any direction for one scene.
