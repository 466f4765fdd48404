name: {es: Escopeta con aliento de dragón, en: Dragon's Breath Shotgun}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  damage_note: {es: fuego, en: fire}
  dodge: none
  soak: max-1
price: {points: 1, keys: 1}
notes:
  es: >-
    Dispara cartuchos incendiarios. Es un arma de fuego, así que un blanco de nivel 1 no puede
    esquivarla.
  en: It fires incendiary shells. It is a firearm, so a level 1 target cannot dodge it.
