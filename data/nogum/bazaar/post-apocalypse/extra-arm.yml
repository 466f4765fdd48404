name: {es: Brazo extra, en: Extra Arm}
group: mutations
category: defence
effects:
  - kind: permit
    for: {es: Usar un tercer brazo, en: Using a third arm}
price: {points: 0, keys: 1}
notes:
  es: Puedes empuñar un arma de dos manos sin soltar el escudo.
  en: You can wield a two-handed weapon without putting down your shield.
