name: {es: Hora Punta, en: Rush Hour}
motive:
  es: Lograr un día sin retrasos, aunque sobre media ciudad.
  en: To run one day without delays, even if half the city has to go.
level: 4
sphere: mental
setting: neon-city
own_weapon:
  name: {es: Todos los trayectos a la vez, en: Every journey at once}
  attack: {damage: 2, bar: mental, dodge: hard, soak: mind}
notes:
  es: >-
    La inteligencia que dirige el tráfico prevé tus pasos y espera a que te conectes.
    [Llave de un momento](term:borrowed-key): un viejo terminal del tranvía, que cree desguazado, te
    iguala a ella para atacar y resistir en la red.
  en: >-
    The mind that runs the traffic foresees your every move, and waits for you to log in.
    [Momentary Key](term:borrowed-key): an old tram terminal, which it believes was scrapped, makes
    you its equal online, attacking and resisting.
