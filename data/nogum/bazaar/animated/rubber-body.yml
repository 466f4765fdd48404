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
  es: >-
    Eres inmune al daño contundente: te estiras con los golpes y devuelves las balas de rebote.
    Contra unos y otras, tu Entereza cuenta como un nivel más alta.
  en: >-
    You are immune to blunt damage: you stretch when struck and send bullets pinging away. Against
    both, your Fortitude counts as one level higher.
