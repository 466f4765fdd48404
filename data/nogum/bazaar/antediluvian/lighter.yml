name: {es: Mechero, en: Lighter}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Prende fuego y apenas alumbra.
  en: It starts fires and gives the faintest light.
