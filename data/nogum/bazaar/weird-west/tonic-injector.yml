name: {es: Inyector de tónico, en: Tonic Injector}
group: inventions
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Elige al gastar la dosis: el mejor de 2d10 (Optimismo Alto) en tu próxima tirada, o curarte en
    el acto.
  en: >-
    Choose as you use the dose: the better of 2d10 (High Optimism) on your next roll, or immediate
    healing.
