name: {es: Armadura pesada, en: Heavy armour}
access: 2
armour: heavy
notes:
  es: Placas de acero o un traje de asalto.
  en: Steel plate, or an assault suit.
