name: {es: Mapa local, en: Local Map}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: No necesitas tirar para orientarte por la zona.
  en: You need no roll to find your way around the area.
