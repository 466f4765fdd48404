name: {es: Mutante mascota, en: Mutant Pet}
group: mutations
category: artefact
effects:
  - kind: level
    levels: 1
    for: {es: La propia mascota, en: The pet itself}
price: {points: 0, keys: 1}
notes:
  es: >-
    Te acompaña un PNJ de nivel 2 capaz de cumplir órdenes simples. El precio cubre su nivel; el
    resto sigue las reglas de los compañeros.
  en: >-
    A level 2 NPC goes with you and can follow simple commands. The price covers its level; the rest
    follows the rules for companions.
