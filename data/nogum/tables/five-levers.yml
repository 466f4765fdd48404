title: {es: Las cinco palancas, en: The five levers}
columns:
  - {es: Palanca, en: Lever}
  - {es: Qué cambia, en: What it changes}
  - {es: Quién la usa, en: Who uses it}
rows:
  - cells:
      - {es: 1. Sumar los dados, en: 1. Adding the dice}
      - es: "La dispersión, que baja al mínimo ({=reading sum spread}), y el espectáculo: cada banda se queda en el {=odds realist +0 fumble}."
        en: "Spread, which is at its lowest ({=reading sum spread}), and spectacle: each band falls to {=odds realist +0 fumble}."
      - "[](card:realist)"
  - cells:
      - {es: 2. El ancho de las bandas, en: 2. The width of the bands}
      - es: El espectáculo, hacia arriba o hacia abajo.
        en: Spectacle, upwards or downwards.
      - {es: Las tarjetas caóticas y las opresivas, en: The chaotic cards and the oppressive ones}
  - cells:
      - {es: 3. El éxito con coste, en: 3. Success at a cost}
      - es: Solo el espectáculo, al añadir un quinto resultado.
        en: Spectacle alone, by adding a fifth result.
      - "[](card:unleashed-pulp), [](card:black-comedy)"
  - cells:
      - {es: 4. Leer el dado mayor o el menor, en: 4. Reading the higher or lower die}
      - es: "Las tres cosas. Media de {=reading higher mean} o de {=reading lower mean}, dispersión de {=reading higher spread} y casi el doble de dieces o de unos."
        en: "All three. An average of {=reading higher mean} or {=reading lower mean}, a spread of {=reading higher spread}, and nearly twice the tens or the ones."
      - {es: Las filas optimista y opresiva, en: The optimistic and oppressive rows}
  - cells:
      - {es: 5. Mover la TN, en: 5. Moving the TN}
      - {es: Solo el centro., en: The centre alone.}
      - "[](card:tragedy)"
