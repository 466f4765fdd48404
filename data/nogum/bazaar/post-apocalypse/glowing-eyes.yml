name: {es: Ojos brillantes, en: Glowing Eyes}
group: mutations
category: artefact
effects:
  - kind: bonus
    amount: 2
    adjustment: limited
    for: {es: Compensar la oscuridad, en: Offsetting darkness}
price: {points: 1, keys: 0}
notes:
  es: Ves a oscuras. El brillo delata tu posición desde muy lejos.
  en: You see in the dark. The glow betrays your position from a long way off.
