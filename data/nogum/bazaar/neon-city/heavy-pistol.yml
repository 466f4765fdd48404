name: {es: Pistola pesada (.44 Magnum), en: Heavy Pistol (.44 Magnum)}
group: firearms
category: weapon
access: 1
attack:
  damage: 2
  dodge: none
  soak: max-1
price: {points: 1, keys: 1}
notes:
  es: Nadie de nivel 1 esquiva sus balas, y la absorción les quita 1 como mucho.
  en: Nobody at level 1 can dodge its bullets, and soak takes off 1 at most.
