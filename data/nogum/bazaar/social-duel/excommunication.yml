name: {es: Excomunión / destierro, en: Excommunication / Exile}
group: arsenal
category: weapon
attack:
  reaper: 4
  bar: social
  dodge: none
  soak: none
price: {points: 0, keys: 6}
notes:
  es: >-
    Parca de Rejilla 4, social o espiritual. La víctima queda fuera de juego en el Ámbito afectado.
  en: A Grid 4 Reaper, social or spiritual. The victim is out of play in the Sphere concerned.
