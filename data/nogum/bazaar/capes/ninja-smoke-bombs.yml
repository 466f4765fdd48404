name: {es: Bombas de humo ninja, en: Ninja Smoke Bombs}
group: gadgets
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Gasta una bomba para escapar automáticamente o para atacar por sorpresa. Una bolsa inagotable
    sería permanente y costaría {=cost permit}.
  en: >-
    Use up a bomb to get away automatically or to attack by surprise. A bottomless bag of them would
    be permanent and cost {=cost permit}.
