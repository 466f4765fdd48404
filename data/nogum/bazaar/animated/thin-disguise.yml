name: {es: El disfraz fino, en: The Thin Disguise}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Volverte irreconocible, en: Becoming unrecognisable}
price: {points: 0, keys: 1}
notes:
  es: >-
    Ponte un bigote de pega y nadie sabrá quién eres: ni tus perseguidores ni tu propia madre.
  en: >-
    Stick on a false moustache and nobody will know you: not your pursuers, not even your own
    mother.
