name: {es: Arma de área, en: Area weapon}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: partial
  soak: max-1
price: {points: 2, keys: 0}
notes:
  es: La esquiva deja pasar al menos 1 de daño. Úsala para todo lo que salpique o se disperse.
  en: A dodge lets at least 1 damage through. Use it for anything that splashes or scatters.
