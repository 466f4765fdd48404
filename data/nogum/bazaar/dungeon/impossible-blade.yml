name: {es: El filo imposible (Corta-Dioses), en: The impossible blade (Godslayer)}
group: edged
category: weapon
access: 3
attack:
  reaper: any
  dodge: full
  soak: none
price: {points: 0, keys: 13}
notes:
  es: >-
    Su Parca iguala en nivel al ser más poderoso de vuestro mundo, aunque no sea jugable. El precio
    está calculado para un nivel 6: baja con un techo menor, y admite un Ajuste si la hoja tiene
    pocas víctimas posibles. Nadie puede absorberla; quien no la esquive queda fuera de combate.
  en: >-
    Its Reaper matches the level of the mightiest being in your world, even an unplayable one. The
    price is worked out for level 6: a lower ceiling reduces it, and so may an Adjustment if the
    blade has few possible victims. Nobody can soak it; whoever fails to dodge is out of the fight.
