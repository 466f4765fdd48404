name: {es: El ultimátum público, en: The Public Ultimatum}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: social
  dodge: partial
  soak: reputation
price: {points: 1, keys: 0}
notes:
  es: Se absorbe con Jerarquía; la esquiva deja pasar al menos 1 de daño. «O se va él o me voy yo».
  en: It is soaked with Hierarchy; a dodge lets at least 1 damage through. “Either he goes or I do.”
