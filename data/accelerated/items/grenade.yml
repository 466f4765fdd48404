name: {es: Granada o explosivo de guerra, en: Grenade or military explosive}
access: 2
attack: {reaper: 2, dodge: hard, soak: none}
single_use: true
