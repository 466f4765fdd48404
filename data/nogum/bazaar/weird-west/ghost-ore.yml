name: {es: Mineral fantasma (combustible), en: Ghost Ore (fuel)}
group: occultism
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Cada carga da a un invento el mejor de 2d10 (Optimismo Alto) y se consume. Solo se paga, en
    puntos, una reserva inagotable. Los demonios acuden a él.
  en: >-
    Each load gives an invention the better of 2d10 (High Optimism) and is used up. Only an endless
    supply is paid for, in points. Demons are drawn to it.
