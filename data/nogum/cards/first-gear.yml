name: {es: Primera marcha, en: First Gear}
place: {optimism: neutral, chaos: medium}
reading: red
tn: 6
fumble: 1
critical: 10
mood:
  es: Un solo dado y un mundo que no toma partido.
  en: One die, and a world that takes no side.
advice:
  es: >-
    Es la tarjeta por defecto y la referencia de las demás: cada +1 mejora tus opciones en la misma
    medida. Juega con ella hasta que la mesa encuentre su tono, y recupérala si la historia cambia
    de terreno.
  en: >-
    This is the default card, against which the others are measured: each +1 improves your chances
    by the same amount. Play on it until the table finds its tone, and return to it whenever the
    story changes ground.
