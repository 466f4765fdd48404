name: {es: Agua purificada, en: Purified Water}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Cura daño físico y mental, en una cantidad que las reglas no fijan.
  en: It heals physical and mental damage, by an amount that the rules leave open.
