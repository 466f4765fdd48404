name: {es: El yunque oportuno, en: The Timely Anvil}
group: joke-shop
category: weapon
access: 0
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    Se desploma del cielo en el momento más cómico. Como no existe hasta que la víctima levanta la
    vista, no hay esquiva posible.
  en: >-
    It drops out of the sky at the funniest moment. Since it does not exist until the victim glances
    up, there is no dodging it.
