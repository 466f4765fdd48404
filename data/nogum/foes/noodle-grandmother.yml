name: {es: La abuela de los fideos, en: The noodle grandmother}
motive:
  es: Dar con alguien digno de heredar el puesto.
  en: To find someone worthy of inheriting her stall.
level: 2
sphere: physical
setting: martial-arts
weapon: one-inch-punch
notes:
  es: >-
    Tumba a los clientes prometedores sin dejar de servir. [Llave de un momento](term:borrowed-key):
    pasa una mañana amasando con ella y reconocerás sus movimientos; la igualas en
    [](skill:brawling) y [](skill:acrobatics).
  en: >-
    Floors promising customers between one bowl and the next. [Momentary Key](term:borrowed-key):
    spend a morning kneading beside her and you will recognise her moves, which makes you her equal
    in [](skill:brawling) and [](skill:acrobatics).
