name: {es: Exoesqueleto militar, en: Military Exoskeleton}
group: gadgets
category: vehicle
access: 3
effects:
  - kind: grid
    levels: 2
    for: {es: Sincronizarte con el traje, en: Synchronising with the suit}
price: {points: 0, keys: 20}
notes:
  es: >-
    Da Sincronización: dentro de él usas su ficha, de Rejilla 3. La mesa decide si existe, porque
    supera el techo sugerido aquí para los jugadores. Cuesta la mitad (Limitado) si a veces tienes
    que pasar sin él.
  en: >-
    It grants Synchronisation: inside it you use its sheet, at Grid 3. The table decides whether it
    exists, as it is above the ceiling suggested here for players. It costs half (Limited) if you
    must sometimes do without it.
