name: {es: Capa de desplazamiento, en: Cloak of Displacement}
group: protection
category: artefact
access: 1
effects:
  - kind: bonus
    amount: 2
    for: {es: Imponer el peor dado a quien te ataca, en: Forcing the worse die on attackers}
price: {points: 2, keys: 0}
notes:
  es: Su magia obliga a tus atacantes a tirar 2d10 y usar el peor dado.
  en: Its magic makes your attackers roll 2d10 and use the worse die.
