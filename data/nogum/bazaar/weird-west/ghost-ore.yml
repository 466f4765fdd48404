name: {es: Mineral fantasma (combustible), en: Ghost Ore (fuel)}
group: occultism
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Un invento alimentado con este mineral se queda con el mejor de 2d10 (optimismo alto) al tirar.
    Se consume al arder y atrae demonios. Una reserva inagotable sería un bono permanente, que
    cuesta puntos.
  en: >-
    An invention fuelled by this ore keeps the higher of 2d10 (high optimism) when it rolls. The ore
    is used up as it burns, and it draws demons. An endless supply would be a permanent bonus, which
    costs points.
