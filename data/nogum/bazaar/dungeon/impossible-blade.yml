name: {es: El filo imposible (Corta-Dioses), en: The impossible blade (Godslayer)}
group: edged
category: weapon
access: 3
attack:
  reaper: any
  dodge: full
  soak: none
price: {points: 0, keys: 13}
notes:
  es: >-
    Basta un tajo sin esquivar para dejar fuera de combate a cualquiera, dioses, dragones y montañas
    incluidos; no hay forma de aguantarlo, y decapitar es solo la manera de contarlo. Alcanza hasta
    el nivel del ser más poderoso de vuestro mundo, jugable o no: el precio supone que es el 6, y
    baja si es menor o, con un Ajuste, si el filo solo hiere a unos pocos. Suele funcionar mejor
    como motor de la trama que como equipo.
  en: >-
    One undodged cut puts anything out of the fight, gods, dragons and mountains included; nothing
    can withstand it, and beheading is just how you tell it. It reaches the level of your world's
    mightiest being, playable or not: the price assumes 6, and drops if that is lower or, by
    Adjustment, if the blade harms only a few. It usually works better as a plot than as gear.
