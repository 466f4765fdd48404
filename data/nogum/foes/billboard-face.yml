name: {es: La cara del anuncio, en: The face on the billboard}
motive:
  es: Que el barrio la quiera tanto que nadie cancele su campaña.
  en: To be so loved in the district that nobody can cancel her campaign.
level: 3
sphere: social
setting: neon-city
own_weapon:
  name:
    es: Tu historial de compras, en pantalla gigante
    en: Your purchase history, on the big screen
  attack: {damage: 2, bar: social, dodge: hard, soak: reputation}
notes:
  es: >-
    Te avergüenza desde todas las fachadas a la vez. [Llave de un momento](term:borrowed-key): trae
    a la modelo que le vendió el rostro, ya anciana, y la igualas en [](skill:persuasion) y
    [](skill:hierarchy).
  en: >-
    Shames you from every wall at once. [Momentary Key](term:borrowed-key): bring the model who sold
    her that face, now an old woman, and you are her equal in [](skill:persuasion) and
    [](skill:hierarchy).
