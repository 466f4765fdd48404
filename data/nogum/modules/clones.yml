name: {es: Clones, en: Clones}
order: 8
summary:
  es: >-
    Repuestos para los personajes de una comedia con muchas bajas.
  en: >-
    Spare characters for a comedy with heavy casualties.
rules:
  - es: >-
      Ninguna tirada mata a un protagonista (§0.7), pero con este módulo la mesa puede dar por
      muerto a quien quede [fuera de combate](term:out-of-the-fight). Su jugador tacha uno de sus
      clones y pasa al siguiente, ileso y sin cambiar de ficha.
    en: >-
      No roll kills a protagonist (§0.7), but with this module the table may agree that someone who
      is [out of the fight](term:out-of-the-fight) has died. Their player crosses off one of their
      clones and carries on with the next, unhurt and with the same sheet.
  - es: >-
      Solo dejas la partida cuando se te acaban los clones. Tienes {=chest.clones}, contando el
      cuerpo con el que empiezas.
    en: >-
      You leave the game only when you run out of clones. You have {=chest.clones}, counting the
      body that you start in.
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
    Queréis que los peligros se tomen en serio.
  en: >-
    You want danger to be taken seriously.
