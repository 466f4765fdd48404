name: {es: Espada o hacha de guerra, en: Sword or war axe}
access: 1
attack: {damage: 2}
