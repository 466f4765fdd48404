name: {es: Cansancio, en: Fatigue}
order: 18
summary:
  es: >-
    Las defensas empeoran a medida que se alarga el combate.
  en: >-
    Defences weaken as a fight goes on.
rules:
  - es: >-
      En la ronda {=chest.fatigue.rounds}, los combatientes reciben un {=chest.fatigue.penalty} a
      esquivar y a absorber, y acumulan otro cada {=chest.fatigue.rounds} rondas. Los ataques no se
      resienten. Así acaba por decidirse un duelo entre iguales, que se alarga porque los empates
      son del defensor (§6.2).
    en: >-
      In round {=chest.fatigue.rounds} the fighters take {=chest.fatigue.penalty} to dodge and soak,
      and the same again every {=chest.fatigue.rounds} rounds after that. Attacks do not suffer.
      This settles a duel between equals, which runs long because ties go to the defender (§6.2).
  - es: >-
      El cansancio se suma a las penalizaciones por heridas, aunque se sigue respetando el mínimo
      del [Ancla](term:anchor) (§2.5). Desaparece cuando estás a salvo (§6.4).
    en: >-
      Fatigue adds to any penalty for wounds, though the floor of the [Anchor](term:anchor) still
      holds (§2.5). It goes once you are safe (§6.4).
example:
  es: >-
    Gael llega a la séptima ronda con un tobillo torcido. A su Acrobacia +2 le resta 2 por el
    cansancio y 1 por la herida, de modo que esquiva con −1.
  en: >-
    Gael reaches the seventh round with a twisted ankle. From his Acrobatics of +2 he takes 2 for
    fatigue and 1 for the wound, so he dodges at −1.
attention: low
upkeep:
  es: >-
    Alguien tiene que contar las rondas.
  en: >-
    Someone has to count the rounds.
avoid:
  es: >-
    Las armas son mortíferas o los combates ya duran poco.
  en: >-
    Weapons are deadly, or fights are short already.
