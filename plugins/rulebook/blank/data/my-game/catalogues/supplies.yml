# What a supply is, and how it is priced. Each is a file in ../supplies/.
title: {es: Pertrechos, en: Supplies}
fields:
  bonus:
    name: {es: Bonificación, en: Bonus}
    type: number
    min: 0
    max: 3
    signed: true
    filter: true
  pocket:
    name: {es: De bolsillo, en: Pocket-sized}
    type: boolean
    default: false
    filter: true
  use:
    name: {es: Sirve para, en: Good for}
    type: text
price:
  currencies:
    coins: {es: moneda|monedas, en: coin|coins}
  lines:
    - name: {es: Bonificación, en: Bonus}
      coins: bonus * prices.per_bonus
    - name: {es: De bolsillo, en: Pocket-sized}
      when: pocket
      coins: prices.pocket
limits:
  - must: bonus <= 1
    when: pocket
    message: {es: Lo que cabe en un bolsillo da +1 como mucho., en: What fits in a pocket gives +1 at most.}
