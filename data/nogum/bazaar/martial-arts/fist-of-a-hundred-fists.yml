name: {es: El puño de los cien puños, en: Fist of a Hundred Fists}
group: techniques
category: weapon
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    Golpeas los puntos de presión del rival. No puede tirar para evitarlo y, cuando el turno
    termina, cae fuera de combate.
  en: >-
    You strike your opponent's pressure points. They get no roll to avoid it and, when the turn
    ends, drop out of the fight.
