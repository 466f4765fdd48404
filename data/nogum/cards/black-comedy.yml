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
    Es la que más trabajo da al DJ: unas cuatro tiradas de cada diez piden una complicación, entre
    pifias y costes. Sirve para la risa y para el drama. Si la quieres oscura, añade vida Letal y
    una ambientación desoladora.
  en: >-
    This card works the GM hardest: between fumbles and costs, about four rolls in ten need a
    complication. It can be comic or grim. To make it dark, add Lethal health and a bleak setting.
