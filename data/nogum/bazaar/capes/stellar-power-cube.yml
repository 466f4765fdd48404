name: {es: Cubo de poder estelar (fragmento), en: Stellar Power Cube (fragment)}
group: cosmic
category: artefact
effects:
  - kind: permit
    for: {es: Cambiar la tarjeta de tono de la escena, en: Switching the scene's tone card}
price: {points: 0, keys: 1}
notes:
  es: >-
    Un objeto peligroso que retuerce la realidad a su alrededor. Toda la escena tira con la tarjeta
    Comedia negra, de caos alto, hasta que el cubo deja de actuar.
  en: >-
    A dangerous object that warps reality around it. The whole scene rolls on the high-chaos Black
    Comedy card until the cube stops working.
