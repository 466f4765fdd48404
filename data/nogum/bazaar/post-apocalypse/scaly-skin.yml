name: {es: Piel de escamas, en: Scaly Skin}
group: mutations
category: defence
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija, en: Fixed soak}
protection:
  fixed_soak: 1
price: {points: 1, keys: 0}
notes:
  es: Tienes −2 en las tiradas sociales y absorción fija de 1.
  en: You have −2 to social rolls and fixed soak of 1.
