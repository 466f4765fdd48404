name: {es: Pistola o revólver, en: Pistol or revolver}
access: 0
attack: {damage: 1, dodge: none}
