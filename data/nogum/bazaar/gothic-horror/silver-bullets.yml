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
    Son una Llave contra licántropos, sin nivel de Rejilla: les causan daño agravado, con Abs: Nula.
    Cuestan lo mismo aunque haya que reponerlas.
  en: >-
    They are a Key against werewolves, with no Grid level, and deal them aggravated damage with
    Soak: None. They cost the same even if they need restocking.
