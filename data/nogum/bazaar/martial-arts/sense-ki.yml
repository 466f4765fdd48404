name: {es: Sentir el ki, en: Sense Ki}
group: ki
category: artefact
effects:
  - kind: permit
    for: {es: Percibir enemigos ocultos, en: Sensing hidden enemies}
price: {points: 0, keys: 1}
notes:
  es: Percibes a tus enemigos aunque sean invisibles o haya un muro de por medio.
  en: You sense your enemies even when they are invisible or a wall is in the way.
