name: {es: Corte de viento (katana), en: Wind Cutter (katana)}
group: techniques
category: weapon
attack:
  damage: 2
  dodge: partial
  soak: full
effects:
  - kind: permit
    for: {es: Cortar a distancia, en: Cutting from a distance}
price: {points: 1, keys: 1}
notes:
  es: Tus tajos de espada alcanzan a distancia.
  en: Your sword cuts land at range.
