name: {es: Clones, en: Clones}
order: 8
summary:
  es: >-
    Repuestos para los personajes de una comedia con muchas bajas.
  en: >-
    Spare characters for a comedy with heavy casualties.
rules:
  - es: >-
      Cada personaje dispone de {=chest.clones} clones, contando el cuerpo con el que empieza.
      Llevad la cuenta en la ficha. Cuando uno queda [fuera de combate](term:out-of-the-fight), la
      mesa puede darlo por muerto. Lo releva el siguiente, con la misma ficha y la salud intacta.
      Gastado el último, el personaje abandona la partida.
    en: >-
      Each character has {=chest.clones} clones, counting the body that they start in. Keep count on
      the sheet. When one is [out of the fight](term:out-of-the-fight), the table may declare it
      dead. The next takes over, with the same sheet and full health. Once the last is spent, the
      character leaves the game.
  - es: >-
      Sigue sin morir nadie por una tirada (§0.7): estas muertes las acuerda la mesa porque tienen
      gracia.
    en: >-
      It is still true that no roll kills a protagonist (§0.7). The table agrees to these deaths
      because they are funny.
example:
  es: >-
    La prensa de la lavandería deja fuera de combate al primer clon de Fermín, y la mesa decide que
    de esa no sale. Entra el segundo, ileso y con la misma ficha. Quedan cuatro de reserva.
  en: >-
    The laundry press puts Fermín’s first clone out of the fight, and the table decides that he is
    past saving. In comes the second, unhurt and with the same sheet. Four remain in reserve.
attention: low
upkeep:
  es: >-
    Basta con contar los clones.
  en: >-
    You have only to count the clones.
avoid:
  es: >-
    La partida no es una comedia, porque quita peso a todos los peligros.
  en: >-
    The game is not a comedy, as it makes every danger matter less.
