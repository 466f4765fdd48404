name: {es: Granada térmica, en: Thermal Grenade}
group: energy-weapons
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
    Lo que esté a 5 m o menos de la explosión queda desintegrado. La granada sale gratis porque se
    gasta; un lanzador inagotable habría que pagarlo.
  en: >-
    Anything up to 5 m from the blast is disintegrated. The grenade is free because it gets used up;
    an inexhaustible launcher must be paid for.
