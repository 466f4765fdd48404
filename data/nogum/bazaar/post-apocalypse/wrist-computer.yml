name: {es: Ordenador de pulsera (ordenador de muñeca), en: Wrist computer}
group: mutations
category: artefact
price: {points: 0, keys: 0}
notes:
  es: Traza el mapa por sí solo y evalúa tu estado de salud.
  en: It draws a map by itself and assesses your health.
