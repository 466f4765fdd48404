name: {es: Mochila de suministros, en: Supply Backpack}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Con ella puedes descansar aunque el lugar no sea seguro.
  en: With it you can rest even where it is not safe.
