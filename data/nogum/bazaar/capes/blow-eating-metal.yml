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
    Un escudo imposible de romper, con Abs: Total. Dedica tu acción a defenderte y el golpe queda
    anulado: sales ileso.
  en: >-
    An unbreakable shield with Soak: Full. Give up your action to defend and the blow is cancelled,
    leaving you unharmed.
