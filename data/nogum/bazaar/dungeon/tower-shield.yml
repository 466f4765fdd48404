name: {es: Escudo de torre, en: Tower Shield}
group: protection
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Cubrirte de los proyectiles, en: Shielding yourself from missiles}
price: {points: 1, keys: 0}
notes:
  es: >-
    Hace de armadura contra proyectiles: puedes tirar para absorber flechas y otros ataques con Esq:
    Nula, siempre que el arma admita absorción.
  en: >-
    It acts as armour against missiles: you may roll to soak arrows and other Dodge: None attacks,
    provided the weapon allows a soak.
