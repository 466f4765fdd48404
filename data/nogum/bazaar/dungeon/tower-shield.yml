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
    Ante un proyectil con Esq: Nula, te da tirada de absorción si la Abs del arma la admite.
  en: >-
    Faced with a Dodge: None missile, it gives you a soak roll if the weapon's Soak tag allows one.
