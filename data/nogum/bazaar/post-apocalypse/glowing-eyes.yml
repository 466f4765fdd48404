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
  es: Ves en la oscuridad, aunque el brillo te delata a kilómetros de distancia.
  en: You see in the dark, though the glow gives you away for miles around.
