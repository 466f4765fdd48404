name: {es: Escudo de metal que se come los golpes / energía, en: Blow-eating metal / Energy Shield}
group: gadgets
category: defence
access: 0
effects:
  - kind: permit
    for: {es: Anular el golpe, en: Cancelling the blow}
price: {points: 0, keys: 1}
notes:
  es: >-
    Da Abs: Total, y puedes renunciar a tu acción para anular un golpe. Nada lo rompe.
  en: >-
    It gives Soak: Full, and you may give up your action to cancel a blow. Nothing can break it.
