name: {es: El mar que hubo aquí, en: The sea that was here}
motive:
  es: Volver a su lecho, donde ahora hay un país.
  en: To return to its bed, where there is now a country.
level: 5
sphere: arcane
zoom: tactical
setting: antediluvian
own_weapon:
  name: {es: La primera marea, en: The first tide}
  attack: {reaper: 5, dodge: hard, soak: none}
  spell: true
notes:
  es: >-
    Avisa durante semanas: pozos salados, fósiles que boquean. Después sube.
    [Llave de un momento](term:borrowed-key): la tablilla con la que lo desterraron, hoy escalón de
    una ermita, te iguala a él en [](skill:fortitude) y [](skill:bonds).
  en: >-
    Gives weeks of warning: salt in the wells, fossils gasping. Then it rises.
    [Momentary Key](term:borrowed-key): the tablet that banished it, now a chapel doorstep, makes
    you its equal in [](skill:fortitude) and [](skill:bonds).
