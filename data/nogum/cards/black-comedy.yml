name: {es: Comedia negra, en: Black Comedy}
place: {optimism: neutral, chaos: high}
reading: red
tn: 6
fumble: 1-2
critical: 9-10
cost: 6-7
mood:
  es: Los líos se amontonan, para bien y para mal.
  en: Complications pile up, for better and for worse.
advice:
  es: >-
    Vale para la farsa y, con vida Letal y una ambientación desoladora, para el drama. Prepárate
    para improvisar más que con ninguna otra: entre pifias y costes, unas cuatro tiradas de cada
    diez piden una complicación.
  en: >-
    It suits farce or, with Lethal health and a bleak setting, drama. Be ready to improvise more
    than on any other card: between fumbles and costs, about four rolls in ten need a complication.
