name: {es: Botas de levitación, en: Boots of Levitation}
group: protection
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Levitar, en: Levitating}
price: {points: 0, keys: 1}
notes:
  es: Ni las caídas ni el terreno difícil te afectan.
  en: Neither falls nor difficult ground affect you.
