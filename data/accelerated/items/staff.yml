name: {es: Bastón, en: Staff}
access: 0
attack: {damage: 1}
