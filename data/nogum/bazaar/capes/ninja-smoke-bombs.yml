name: {es: Bombas de humo ninja, en: Ninja Smoke Bombs}
group: gadgets
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Gasta una y elige: atacas por sorpresa o huyes sin tirar. Tener siempre de sobra cuesta
    {=cost permit}.
  en: >-
    Spend one and choose: attack by surprise, or flee with no roll. Always having more costs
    {=cost permit}.
