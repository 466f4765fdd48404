name: {es: Capa de la Orden / los Caídos, en: The Order / the Fallen Cloak}
group: shields
category: defence
access: 1
effects:
  - kind: bonus
    amount: 1
    for: {es: Tiradas sociales e intimidación, en: Social rolls and intimidation}
price: {points: 1, keys: 0}
notes:
  es: Sumas +1 al intimidar y en otras tiradas sociales. Como protección no vale nada.
  en: Add +1 when you intimidate or make another social roll. It is worthless as armour.
