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
    Es un compañero de nivel 2, y el precio solo cubre ese nivel: lo demás sigue las reglas de los
    compañeros. No entiende órdenes complicadas.
  en: >-
    It is a level 2 companion, and the price covers that level alone: the rest follows the rules for
    companions. Complicated orders are beyond it.
