name: {es: Arma de fuego, en: Firearm}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    Vale para rifles, pistolas y revólveres, que un blanco de nivel 1 no puede esquivar. Los
    blásters de la ópera espacial son la excepción: ese género sí deja esquivarlos.
  en: >-
    Use it for rifles, pistols and revolvers, which a level 1 target cannot dodge. Space-opera
    blasters are the exception: that genre does allow a dodge.
