title:
  es: Llaves del Físico
  en: Physical Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Dónde se acaba, en: Where it stops}
rows:
  - cells:
      - "2"
      - {es: Una granada hiere a todos los de la sala., en: A grenade wounds everyone in the room.}
      - {es: El brazo que la tira es de nivel 1., en: The arm that throws it is level 1.}
  - cells:
      - "3"
      - {es: Un tanque echa abajo una fachada., en: A tank knocks in the front of a building.}
      - es: Al bajarse, el tanquista es uno más.
        en: Once out of the hatch, the driver is like anyone else.
  - cells:
      - "4"
      - es: Un arma nuclear táctica borra el centro de una ciudad.
        en: A battlefield nuke erases a city centre.
      - {es: Únicamente destruye., en: It can only destroy.}
  - cells:
      - "5"
      - {es: Un arma biológica contagia a una nación., en: A germ weapon infects a nation.}
      - {es: No mueve ni una piedra., en: It cannot shift a pebble.}
