name: {es: Piel contra el elemento, en: Elemental skin}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Inmunidad al elemento, en: Immunity to the element}
price: {points: 0, keys: 1}
notes:
  es: Eres inmune al frío, al fuego o al vacío.
  en: You are immune to cold, fire or vacuum.
