name: {es: Inyector de adrenalina, en: Adrenaline Injector}
group: gadgets
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Un pinchazo borra en el acto 2 casillas, siempre que el daño sea superficial.
  en: One jab clears 2 boxes at once, provided the damage is superficial.
