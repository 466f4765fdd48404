name: {es: Látigo de púas, en: Barbed Whip}
group: edged
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Puedes renunciar al daño para sujetar al objetivo o tirarlo al suelo.
  en: You may give up the damage to grab the target or pull them off their feet.
