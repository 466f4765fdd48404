name: {es: Cansancio, en: Fatigue}
order: 18
summary:
  es: Las defensas flojean con las rondas, para que un duelo entre iguales termine.
  en: Defences flag as the rounds pass, so that a duel between equals comes to an end.
rules:
  - es: >-
      Cada {=chest.fatigue.rounds} rondas de combate acumulas un {=chest.fatigue.penalty} a esquivar
      y a absorber; el primero se aplica ya en la ronda {=chest.fatigue.rounds}. Va aparte de lo que
      resten tus heridas, y el total tiene el límite inferior habitual del [Ancla](term:anchor)
      (§2.5). Desaparece cuando te pones a salvo (§6.4).
    en: >-
      Every {=chest.fatigue.rounds} rounds of combat you build up a {=chest.fatigue.penalty} to
      dodging and soaking; the first applies in round {=chest.fatigue.rounds} itself. It comes on
      top of whatever your wounds take off, and the total has the usual lower limit of the
      [Anchor](term:anchor) (§2.5). It goes when you reach safety (§6.4).
  - es: >-
      Como el empate favorece a quien se defiende (§6.2), dos rivales parejos pueden pasar mucho
      rato sin tocarse. El módulo respeta esos primeros intercambios y va inclinando los siguientes
      hacia el ataque.
    en: >-
      Because a tie favours the defender (§6.2), two matched rivals can go a long time without
      touching each other. The module leaves those opening exchanges alone and tilts the later ones
      towards the attack.
example:
  es: >-
    Una luchadora esquiva con +2. En la ronda 3 lo hace con +1; en la 6, con +0; en la 9, con −1. Su
    ataque sigue en +2 todo el combate.
  en: >-
    A wrestler dodges at +2. In round 3 she does so at +1, in round 6 at +0 and in round 9 at −1.
    Her attack stays at +2 throughout.
attention: low
upkeep: {es: Alguien lleva el número de ronda., en: Someone keeps the round number.}
avoid:
  es: >-
    Los combates son breves o las armas, mortales: no necesitan ayuda para terminar.
  en: >-
    Fights are brief or weapons deadly: they need no help to finish.
