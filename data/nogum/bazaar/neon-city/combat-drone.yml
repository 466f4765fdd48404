name: {es: Dron de combate, en: Combat Drone}
group: gadgets
category: vehicle
access: 0
effects:
  - kind: companion
    for: {es: Un dron que te cubre, en: A drone that covers you}
price: {points: 0, keys: 0}
exception:
  kind: judgement
  derived: {points: 1, keys: 0}
  reason:
    es: >-
      El autor lo da gratis, pero un compañero cuesta lo que valga su ficha, y nunca menos de 1
      punto. Es cuestión de criterio si el dron cuenta como tal.
    en: >-
      The author gives it away, but a companion costs whatever its sheet does, and never less than 1
      point. Whether the drone counts as one is a matter of judgement.
notes:
  es: Lucha de tu lado y te cubre con sus disparos.
  en: It fights on your side, laying down covering fire.
