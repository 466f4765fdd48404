name: {es: Dinamita con mecha larga, en: Long-Fuse Dynamite}
group: joke-shop
category: weapon
access: 2
attack:
  reaper: 2
  dodge: hard
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Parece que ha fallado hasta que te acercas a comprobarlo, y entonces estalla sin falta. Sirve
    una vez; llevar siempre un cartucho de repuesto cuesta {=reaper 2} Llave.
  en: >-
    It seems to be a dud until you walk over to look, and then it blows up without fail. It works
    once; always having a spare stick on you costs {=reaper 2} Key.
