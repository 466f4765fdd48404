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
    La explosión tiene 5 m de radio y no deja restos. Solo se paga si tienes un lanzador inagotable.
  en: >-
    The blast has a radius of 5 m and leaves no remains. You pay only for an inexhaustible launcher.
