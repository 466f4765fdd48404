name: {es: Aliento de dragón, en: Dragon's Breath}
group: magic
category: weapon
access: 2
attack:
  reaper: 3
  dodge: hard
  soak: none
price: {points: 2, keys: 2}
notes:
  es: El −2 de la esquiva ya cuenta con que el blanco se tire al suelo.
  en: The −2 to dodge already assumes that the target drops to the ground.
