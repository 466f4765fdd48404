name: {es: Caos, en: Chaos}
order: 3
reading: red
tn: 6
fumble: 1-2
critical: 9-10
cost: 6-7
blocks: 3
mood:
  es: >-
    Puede pasar de todo. Hay el doble de pifias y críticos que en Neutro, y acertar por poco tiene
    un coste.
  en: >-
    Anything may happen. Fumbles and criticals are twice as common as in Neutral, and a narrow
    success has a cost.
