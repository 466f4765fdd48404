name: {es: Rifle de asalto, en: Assault Rifle}
group: firearms
category: weapon
access: 1
attack:
  damage: 2
  dodge: none
  soak: max-1
price: {points: 1, keys: 1}
notes:
  es: Para distancias medias y largas. Nadie de nivel 1 esquiva sus balas.
  en: Made for medium and long ranges. Nobody at level 1 can dodge its bullets.
