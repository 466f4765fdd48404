name: {es: Caminar por el aire, en: Air Walk}
group: techniques
category: artefact
effects:
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
notes:
  es: Vuelas a zancadas. En el Mundo Animado incluye el efecto de [](item:delayed-fall).
  en: You fly by striding. In the Animated World it includes the effect of [](item:delayed-fall).
