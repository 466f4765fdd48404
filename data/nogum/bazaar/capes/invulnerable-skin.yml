name: {es: Piel invulnerable, en: Invulnerable Skin}
group: superpowers
category: artefact
effects:
  - kind: level
    levels: 2
    adjustment: limited
    for:
      es: Entereza, solo ante daño físico convencional
      en: Fortitude, against conventional physical damage only
price: {points: 0, keys: 2}
notes:
  es: >-
    Tu Entereza es de nivel 3 ante ataques físicos convencionales: los de nivel 1 o 2 los absorbes
    enteros. No cuenta contra magia ni armamento pesado.
  en: >-
    Your Fortitude is level 3 against conventional physical attacks: you soak those of level 1 or 2
    in full. It does not count against magic or heavy weaponry.
