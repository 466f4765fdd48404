name: {es: Maza o martillo de guerra, en: Mace or war hammer}
access: 1
attack: {damage: 2, soak: max-1}
