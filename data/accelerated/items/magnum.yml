name: {es: Magnum o escopeta, en: Magnum or shotgun}
access: 1
attack: {damage: 2, dodge: none}
