name: {es: El DJ tira en oculto, en: The GM rolls in secret}
order: 9
summary:
  es: >-
    Los jugadores no ven los dados: solo lo que ocurre.
  en: The players never see the dice, only what happens.
rules:
  - es: >-
      Tú dices qué intentas. El DJ tira donde no lo veas, por ti y por cualquiera que corra un
      riesgo, y describe las consecuencias sin dar números. Es la caja negra de §8. Una versión más
      dura le permite incluso falsear el resultado.
    en: >-
      You say what you attempt. The GM rolls out of sight, for you and for anyone else who runs a
      risk, and describes what follows without giving numbers. This is the black box of §8. A
      harsher version even lets the GM falsify the result.
  - es: >-
      Hay que acordarlo en la [sesión 0](term:session-zero), porque el DJ está tan obligado como los
      demás a jugar limpio.
    en: >-
      It must be agreed at [session zero](term:session-zero), because the GM is as bound to fair
      play as anyone.
example:
  es: >-
    «Busco micrófonos en el despacho». Suenan los dados tras la pantalla. «No encuentras ninguno».
    Tendrás que decidir si hablas sin saber qué has sacado.
  en: >-
    “I sweep the office for bugs.” Dice rattle behind the screen. “You find none.” You will have to
    decide whether to talk without knowing what you rolled.
attention: some
upkeep: {es: Todas las tiradas recaen en una sola persona., en: Every roll falls to one person.}
avoid:
  es: Falta el acuerdo de todos, o tirar los dados es parte de la diversión.
  en: Not everyone has consented, or throwing dice is part of the fun.
