name: {es: El chantaje (la prueba), en: Blackmail (the Evidence)}
group: arsenal
category: weapon
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    Tienes las fotos, y eso es el tiro de francotirador del duelo social. La víctima sufre la
    consecuencia grave «Chantajeado».
  en: >-
    You hold the photographs, the social duel's answer to a sniper's bullet. The victim takes the
    severe consequence “Blackmailed”.
