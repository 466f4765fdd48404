name: {es: Grito sónico, en: Sonic Scream}
group: superpowers
category: weapon
attack:
  damage: 1
  dodge: partial
  soak: none
effects:
  - kind: permit
    for: {es: Hacer daño con la voz, en: Dealing damage with your voice}
price: {points: 1, keys: 2}
notes:
  es: Afecta a un cono y aturde a quien alcanza. A su paso revientan los tímpanos y los cristales.
  en: It fills a cone and stuns those it catches. Eardrums and glass burst in its path.
