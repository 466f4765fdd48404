name: {es: Contador Geiger, en: Geiger Counter}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Avisa de la radiación cercana.
  en: It warns of nearby radiation.
