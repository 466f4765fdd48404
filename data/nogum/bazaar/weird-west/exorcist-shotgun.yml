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
    El precio solo cubre ahuyentar demonios. Como arma es una Escopeta de dos cañones, cuya Llave se
    paga aparte.
  en: >-
    The price covers only driving off demons. As a weapon it is a Double-Barrelled Shotgun, whose
    Key is paid separately.
