name: {es: Caos, en: Chaos}
order: 3
reading: red
tn: 6
fumble: 1-2
critical: 9-10
cost: 6-7
blocks: 3
mood:
  es: Casi nada sale según el plan. Hay el doble de pifias y de críticos, y los aciertos por los pelos se pagan.
  en: Little goes to plan. Fumbles and criticals come twice as often, and a narrow success has a price.
