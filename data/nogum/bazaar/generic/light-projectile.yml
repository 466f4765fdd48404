name: {es: Proyectil ligero, en: Light projectile}
group: weapons
category: weapon
access: 1
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: >-
    Vale para hondas, dardos y arcos cortos. Hasta la pistola más diminuta cuenta, en cambio, como
    Arma de fuego.
  en: Use it for slings, darts and short bows. Even the tiniest pistol counts as a Firearm instead.
