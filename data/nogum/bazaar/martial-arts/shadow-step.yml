name: {es: Paso de la sombra (paso relámpago), en: Shadow Step (Lightning step)}
group: techniques
category: artefact
effects:
  - kind: permit
    for: {es: Teletransportarte a poca distancia, en: Teleporting a short way}
price: {points: 0, keys: 1}
notes:
  es: >-
    Te teletransportas a poca distancia. Una vez en cada combate, eso te permite esquivar por
    completo un ataque sin tirar.
  en: >-
    You teleport a short way. Once in each fight, that lets you dodge one attack completely without
    rolling.
