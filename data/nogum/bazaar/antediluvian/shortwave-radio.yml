name: {es: Radio de onda corta, en: Shortwave Radio}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Permite hablar a distancia, aunque de forma poco fiable.
  en: It lets you talk over a distance, though not reliably.
