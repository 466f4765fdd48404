name: {es: Pendientes de fusión, en: Fusion Earrings}
group: artefacts
category: artefact
access: 0
effects:
  - kind: grid
    levels: 1
    adjustment: limited
    for: {es: "Un Ámbito, mientras dure la fusión", en: "One Sphere, while fused"}
price: {points: 0, keys: 3}
notes:
  es: >-
    Hacen de dos PJ un solo personaje, con un nivel más de Rejilla en un Ámbito; cada Ámbito
    adicional cuesta lo mismo. Para tirar, sumad los bonos de ambos. El tope sigue en +4, y lo que
    sobre puede compensar el penalizador de un intento más audaz.
  en: >-
    They make one character of two PCs, a Grid level higher in one Sphere; each further Sphere costs
    the same again. To roll, add both characters' bonuses. The cap is still +4, and any surplus can
    offset the penalty for a bolder attempt.
