name: {es: El disfraz fino, en: The Thin Disguise}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Volverte irreconocible, en: Becoming unrecognisable}
price: {points: 0, keys: 1}
notes:
  es: Con el postizo puesto, nadie te reconoce.
  en: Nobody recognises you while you have it on.
