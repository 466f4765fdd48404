name: {es: El elogio envenenado, en: The Poisoned Compliment}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: social
  dodge: hard
  soak: reputation
price: {points: 2, keys: 0}
notes:
  es: Se absorbe con Jerarquía y se esquiva con −2. «Ese traje te queda mejor cada año».
  en: It is soaked with Hierarchy, and dodged at −2. “That suit looks better on you every year.”
