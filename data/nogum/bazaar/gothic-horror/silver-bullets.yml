name: {es: Balas de plata, en: Silver Bullets}
group: weapons
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Daño agravado a licántropos, en: Aggravated damage to lycanthropes}
price: {points: 0, keys: 1}
notes:
  es: >-
    Un hombre lobo no puede absorber su daño (Abs: Nula), que además es agravado. Son una Llave
    narrativa contra licántropos y no dan nivel de Rejilla. Tener que reponerlas no las abarata.
  en: >-
    A werewolf cannot soak their damage (Soak: None), which is also aggravated. They are a narrative
    Key against lycanthropes and grant no Grid level. Having to restock them makes them no cheaper.
