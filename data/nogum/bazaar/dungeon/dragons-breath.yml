name: {es: Aliento de dragón, en: Dragon's Breath}
group: magic
category: weapon
access: 2
attack:
  reaper: 3
  dodge: hard
  soak: none
price: {points: 2, keys: 2}
notes:
  es: Las llamas derriten la armadura. Para esquivarlas hay que echarse cuerpo a tierra, con −2.
  en: The flames melt armour. To dodge them, the target dives flat and rolls at −2.
