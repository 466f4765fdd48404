number: 19
name: {es: La distopía hilarante, en: The Hilarious Dystopia}
genre: {es: Sin cordura en el búnker, en: No sanity in the bunker}
world:
  es: Un Ordenador demente gobierna el refugio y persigue a los traidores, que sois todos.
  en: A deranged Computer runs the shelter and hunts for traitors, which all of you are.
card: black-comedy
modules: [secret-rolls, clones]
settings: [generic]
ceiling: {physical: 1, mental: 1, social: 1, technical: 2, arcane: 2}
play:
  - es: >-
      Reina el disparate. No verás un dado: el DJ los tira a escondidas y tiene permiso para mentir.
      Morirás a menudo, y para eso tienes {=chest.clones} clones.
    en: >-
      Nonsense reigns. You will not see a die: the GM rolls them out of sight and has leave to lie.
      You will die often, which is what your {=chest.clones} clones are for.
  - es: >-
      Que protestar se castigue con la muerte es cosa del búnker. Entre las personas de la mesa, los
      acuerdos valen igual que siempre.
    en: >-
      That complaining is a capital offence is the bunker’s business. Among the people at the table,
      agreements hold as they always do.
growth:
  - es: >-
      Sois unos don nadie a las órdenes de una máquina de nivel 5, y de ahí viene la risa.
      Incriminar a un compañero va con Engaño y sus Llaves, y lo normal es que él pueda tirar para
      defenderse (§4.8).
    en: >-
      You are nobodies at the command of a level 5 machine, and that is where the laughs come from.
      Framing a colleague takes Deception and its Keys, and as a rule they may roll in their defence
      (§4.8).
example:
  es: >-
    Preguntas si el reactor es seguro. El DJ tira tras la pantalla, sonríe y dice que sí. Tu
    siguiente clon llega a los cinco minutos con una fregona.
  en: >-
    You ask whether the reactor is safe. The GM rolls behind the screen, smiles and says yes. Your
    next clone arrives five minutes later with a mop.
