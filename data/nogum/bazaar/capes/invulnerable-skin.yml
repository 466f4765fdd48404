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
    Tu Entereza cuenta como de nivel 3 frente al daño físico convencional, así que absorbes entero
    el de nivel 1 o 2. Para herirte hace falta magia o armamento pesado.
  en: >-
    Your Fortitude counts as level 3 against conventional physical damage, so you soak all of it
    from levels 1 and 2. Wounding you takes magic or heavy weaponry.
