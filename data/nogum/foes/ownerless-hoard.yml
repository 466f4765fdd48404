name: {es: Tesoro sin dueño, en: Ownerless hoard}
motive:
  es: Encontrar otro dragón que le duerma encima.
  en: To find another dragon to sleep on it.
level: 3
sphere: physical
zoom: tactical
setting: dungeon
own_weapon:
  name: {es: Ola de monedas, en: Wave of coins}
  attack: {damage: 2, dodge: hard, soak: max-1}
own_armour:
  name: {es: Escudos y bandejas, en: Shields and salvers}
  protection: {soak_bonus: 1}
notes:
  es: >-
    Avanza como una duna y sepulta a quien le robe. [Llave de un momento](term:borrowed-key): el
    colmillo de su dragón muerto lo acobarda; empúñalo y lo igualas para atacar y esquivar.
  en: >-
    Rolls along like a dune, burying anyone who pockets a coin. [Momentary Key](term:borrowed-key):
    it cringes before a fang of its dead dragon. Wield one and you are its equal when attacking and
    dodging.
