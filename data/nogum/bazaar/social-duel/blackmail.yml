name: {es: El chantaje (la prueba), en: Blackmail (the Evidence)}
group: arsenal
category: weapon
attack:
  reaper: 2
  bar: social
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: La víctima anota la consecuencia grave «Chantajeado». Necesitas una prueba contra ella.
  en: The victim writes down the severe consequence “Blackmailed”. You need evidence against them.
