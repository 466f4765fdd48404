name: {es: Ballesta del gigante peludo (energética), en: The Hairy Giant's Crossbow (energy)}
group: energy-weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: hard
  soak: max-1
price: {points: 3, keys: 0}
notes:
  es: Además de sufrir el daño, el blanco cae al suelo.
  en: The target is knocked over as well as taking the damage.
