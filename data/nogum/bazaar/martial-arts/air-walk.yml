name: {es: Caminar por el aire, en: Air Walk}
group: techniques
category: artefact
effects:
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
notes:
  es: >-
    Vuelas a saltos, pisando el aire igual que el suelo. Si jugáis en el Mundo Animado, solo te caes
    cuando miras hacia abajo.
  en: >-
    You fly in bounds, treading on air as you would on the ground. If you are playing in the
    Animated World, you fall only once you look down.
