name: {es: Palanca, en: Crowbar}
group: survival
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: >-
    Vale como arma y ayuda a forzar puertas. Esa ayuda se refleja en la dificultad de la escena y no
    en tu ficha, por lo que sale gratis.
  en: >-
    It serves as a weapon and helps to force doors. That help shows in the scene's difficulty rather
    than on your sheet, so it is free.
