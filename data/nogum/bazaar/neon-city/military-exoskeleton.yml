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
    Un tanque que se lleva puesto: por Sincronización, usas su ficha y su Rejilla 3 en lugar de las
    tuyas. Si no puedes contar siempre con él, es Limitado y cuesta la mitad. Supera el techo que
    esta ambientación sugiere para los jugadores, así que decidid en mesa si existe.
  en: >-
    A tank you wear: through Synchronisation, you use its sheet and its Grid 3 instead of your own.
    If you cannot always count on having it, it is Limited and costs half. It exceeds the ceiling
    this setting suggests for players, so decide as a table whether it exists.
