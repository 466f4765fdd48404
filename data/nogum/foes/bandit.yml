name: {es: Bandolera, en: Bandit}
motive:
  es: Reunir lo que piden por la venta donde antes fregaba.
  en: To buy the inn where she used to scrub the floors.
sphere: physical
weapon: long-blade
notes:
  es: >-
    Elige un paso estrecho, pide la bolsa y da órdenes a una cuadrilla que no existe. Ataca a quien
    desenvaine primero. Si la hieren, ofrece devolver la mitad.
  en: >-
    Picks a narrow pass, demands your purse and shouts orders to a gang that does not exist. Attacks
    whoever draws first. Once wounded, she offers to give half back.
