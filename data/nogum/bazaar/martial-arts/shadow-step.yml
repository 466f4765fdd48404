name: {es: Paso de la sombra (paso relámpago), en: Shadow Step (Lightning step)}
group: techniques
category: artefact
effects:
  - kind: permit
    for: {es: Teletransportarte a poca distancia, en: Teleporting a short way}
price: {points: 0, keys: 1}
notes:
  es: >-
    Una vez por combate, esquivas del todo un ataque sin tirar: apareces a unos pasos de donde
    estabas.
  en: >-
    Once a fight, you dodge an attack completely with no roll: you appear a few paces from where you
    were.
