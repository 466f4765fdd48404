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
  es: Ni con chaleco te libras de unas costillas rotas. Nadie de nivel 1 esquiva sus balas.
  en: A vest will not spare the target broken ribs. Nobody at level 1 can dodge its bullets.
