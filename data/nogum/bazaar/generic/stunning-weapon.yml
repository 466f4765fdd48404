name: {es: Arma aturdidora, en: Stunning weapon}
group: weapons
category: weapon
access: 1
attack:
  damage: 1
  damage_note: {es: aturde, en: stuns}
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: >-
    Vale para un táser, una porra o un conjuro de sueño. Apenas hiere: lo que cuenta es que aturde.
  en: >-
    Use it for a taser, a baton or a sleep spell. It barely wounds: what matters is that it stuns.
