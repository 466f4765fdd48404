name: {es: Rifle láser, en: Laser rifle}
access: 2
attack: {damage: 2, dodge: none}
