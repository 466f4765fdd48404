name: {es: Cuatrera de nubes, en: Cloud rustler}
motive:
  es: Arrear toda la lluvia del territorio hasta el rancho que perdió por la sequía.
  en: To drive all the territory’s rain to the ranch that she lost to drought.
level: 4
sphere: arcane
setting: weird-west
own_weapon:
  name: {es: Estampida de truenos, en: Thunder stampede}
  attack: {damage: 2, dodge: hard, soak: max-1}
  spell: true
notes:
  es: >-
    Cabalga tras la tormenta y la lanza en estampida contra sus perseguidores.
    [Llave de un momento](term:borrowed-key): su hierro de marcar, que dejó empeñado, te iguala a
    ella para atacar y esquivar.
  en: >-
    Rides behind the storm, and stampedes it at any posse. [Momentary Key](term:borrowed-key): her
    branding iron, which she left at a pawnshop, makes you her equal when attacking and dodging.
