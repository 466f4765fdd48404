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
    Dos PJ se convierten en uno, con las habilidades de ambos sumadas y un nivel más de Rejilla. Se
    sigue tirando con +4 como máximo, y lo que sobre puede compensar el penalizador de un intento
    más audaz. El precio cubre un solo Ámbito y se paga de nuevo por cada uno que añadas.
  en: >-
    Two PCs become one, with their skills summed and one more Grid level. Rolls are still capped at
    +4, and any surplus can offset the penalty for a bolder attempt. The price covers a single
    Sphere and is paid again for each one you add.
