name: {es: Escopeta exorcista, en: Exorcist Shotgun}
group: occultism
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Repeler demonios, en: Repelling demons}
price: {points: 0, keys: 1}
notes:
  es: >-
    Los textos sagrados que lleva grabados mantienen a raya a los demonios. Para dispararla, trátala
    como una Escopeta de dos cañones y paga también la Llave de esa arma.
  en: >-
    The holy words cut into it drive demons back. To fire it as well, treat it as a Double-Barrelled
    Shotgun and pay that weapon's Key on top.
