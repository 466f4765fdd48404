name: {es: Reactor de pecho, en: Chest Reactor}
group: cosmic
category: tool
price: {points: 0, keys: 0}
notes:
  es: Tus aparatos nunca se quedan sin energía. No incluye ninguno ni da bono alguno.
  en: Your devices never run out of power. It comes with none, and gives no bonus.
