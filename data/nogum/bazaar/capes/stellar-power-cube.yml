name: {es: Cubo de poder estelar (fragmento), en: Stellar Power Cube (fragment)}
group: cosmic
category: artefact
effects:
  - kind: permit
    for: {es: Cambiar la tarjeta de tono de la escena, en: Switching the scene's tone card}
price: {points: 0, keys: 1}
notes:
  es: >-
    Al activarlo, la escena pasa a la tarjeta Comedia negra, de caos alto, hasta que se apague. Tú
    también tiras con ella.
  en: >-
    Once it is activated, the scene moves to the high-chaos Black Comedy card until it goes out. You
    roll on that card too.
