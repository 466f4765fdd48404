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
  es: El proyectil golpea, estalla en energía y derriba al blanco.
  en: The bolt strikes, bursts with energy and knocks the target down.
