name: {es: El grito del maestro, en: The master’s shout}
motive:
  es: Terminar el ataque que su dueño dejó a medias al morir.
  en: To finish the attack that its owner died halfway through.
level: 3
sphere: arcane
setting: martial-arts
own_weapon:
  name: {es: Eco de ki, en: Ki echo}
  attack: {damage: 2, dodge: partial}
  spell: true
notes:
  es: >-
    Rebota por el valle, derribando pagodas, y embiste a quien se ponga en guardia.
    [Llave de un momento](term:borrowed-key): grita la última sílaba, que sabe su viuda, y lo
    igualas para atacar y absorber.
  en: >-
    Echoes round the valley toppling pagodas, and charges anyone who takes a fighting stance.
    [Momentary Key](term:borrowed-key): his widow knows the last syllable. Shout it and you are its
    equal when attacking and soaking.
