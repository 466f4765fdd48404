name: {es: Armadura ligera, en: Light armour}
access: 1
armour: light
notes:
  es: Cuero, un chaleco, una chaqueta reforzada.
  en: Leather, a vest, a reinforced jacket.
