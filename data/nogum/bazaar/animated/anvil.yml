name: {es: El yunque (caída), en: The Anvil (Falling)}
group: joke-shop
category: weapon
access: 2
attack:
  reaper: 2
  dodge: easy
  soak: none
price: {points: 0, keys: 1}
notes:
  es: Quien lo recibe acaba plegado como un acordeón, con la consecuencia «Plano».
  en: Whoever it lands on ends up folded like an accordion, with the consequence “Flat”.
