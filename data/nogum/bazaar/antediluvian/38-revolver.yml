name: {es: Revólver .38, en: ".38 Revolver"}
group: improvised
category: weapon
access: 0
attack:
  damage: 1
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: Jamás se atasca. Nadie de nivel 1 esquiva sus balas.
  en: It never jams. Nobody at level 1 can dodge its bullets.
