name: {es: La verdad cósmica, en: The Cosmic Truth}
group: arsenal
category: weapon
attack:
  reaper: 3
  bar: mental
  dodge: none
  soak: none
price: {points: 0, keys: 3}
notes:
  es: Una revelación que golpea la mente y de la que no hay escapatoria.
  en: A revelation that strikes at the mind, and from which there is no escape.
