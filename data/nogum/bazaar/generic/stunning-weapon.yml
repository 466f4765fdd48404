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
  es: Cualquier arma o conjuro pensado para aturdir.
  en: Any weapon or spell meant to stun.
