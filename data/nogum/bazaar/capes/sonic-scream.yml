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
  es: Quien esté dentro del cono queda aturdido.
  en: Anyone inside the cone is stunned.
