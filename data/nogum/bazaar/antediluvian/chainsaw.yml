name: {es: Motosierra, en: Chainsaw}
group: improvised
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: >-
    Su estruendo hace que acudan más enemigos. Cada ataque fallido te obliga a una tirada para no
    cortarte, de Destreza o de lo que diga el DJ.
  en: >-
    Its roar brings more enemies running. Each miss forces a roll to avoid cutting yourself, on
    Dexterity or whatever the GM calls for.
