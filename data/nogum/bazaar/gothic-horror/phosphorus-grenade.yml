name: {es: Granada de fósforo, en: Phosphorus Grenade}
group: weapons
category: weapon
access: 2
attack:
  reaper: 2
  dodge: hard
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Ni el agua ni la falta de oxígeno la apagan. Solo sirve una vez.
  en: Neither water nor a lack of oxygen will put it out. It works only once.
