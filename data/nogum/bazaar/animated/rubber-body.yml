name: {es: Cuerpo de goma, en: Rubber Body}
group: toon-powers
category: artefact
effects:
  - kind: level
    levels: 1
    adjustment: limited
    for: {es: "Entereza, solo ante golpes y balas", en: "Fortitude, against blows and bullets only"}
price: {points: 0, keys: 1}
notes:
  es: Tu Entereza sube un nivel contra golpes y balas, y eres inmune al daño contundente.
  en: >-
    Your Fortitude is a level higher against blows and bullets, and you are immune to blunt damage.
