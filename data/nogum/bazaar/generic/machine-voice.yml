name: {es: Voz de máquina, en: Machine voice}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Dar órdenes a las máquinas, en: Commanding machines}
price: {points: 0, keys: 1}
notes:
  es: Una máquina cumple las órdenes que le das de viva voz.
  en: A machine carries out the orders you give it aloud.
