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
  es: La víctima anota la consecuencia «Plano». Hasta que se cure, podéis mandarla por correo.
  en: The victim writes down the consequence “Flat”. Until it heals, you can send them by post.
