name: {es: Arco, en: Bow}
access: 0
attack: {damage: 1}
