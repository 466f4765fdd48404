name: {es: La caída diferida, en: The Delayed Fall}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Andar por el aire hasta mirar abajo, en: Walking on air until you look down}
price: {points: 0, keys: 1}
notes:
  es: Puedes caminar por el aire. El efecto acaba si miras abajo o alguien te avisa.
  en: You can walk on air. The effect ends if you look down or someone tells you.
