name: {es: Excomunión / destierro, en: Excommunication / Exile}
group: arsenal
category: weapon
attack:
  reaper: 4
  dodge: none
  soak: none
price: {points: 0, keys: 6}
notes:
  es: >-
    El equivalente social o espiritual de un arma nuclear, y de su mismo nivel. Deja a la víctima
    fuera de juego en el Ámbito afectado.
  en: >-
    The social or spiritual equivalent of a nuclear weapon, and of the same level. It puts the
    victim out of play in the Sphere concerned.
