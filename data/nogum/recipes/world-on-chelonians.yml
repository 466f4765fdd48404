number: 20
name: {es: El mundo sostenido por quelonios, en: The World on the Back of Chelonians}
genre: {es: Sátira británica y magia narrativa, en: British satire and narrative magic}
world:
  es: >-
    Fantasía satírica en un mundo con forma de disco, donde la magia es imprevisible y la
    burocracia, inevitable.
  en: >-
    Satirical fantasy on a disc-shaped world, where magic is unpredictable and paperwork is certain.
card: black-comedy
zoom: tactical
settings: [dungeon, animated]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2, arcane: 3}
diagnosis:
  - es: >-
      Este mundo se adaptó en los años noventa con un sistema de simulación de la vieja escuela.
      Unas reglas así aplican una física realista, y con ella esta clase de comedia no funciona.
    en: >-
      This world was adapted in the 1990s with an old-school simulation system. Such rules apply
      realistic physics, and this kind of comedy does not work under them.
play:
  - es: >-
      Rige la Ley del Millón a Uno, que solo conoce dos dificultades. Un plan sensato es Estándar
      ({=+roll.difficulties.standard}); uno desesperado o imposible es Fácil
      ({=+roll.difficulties.easy}). Se aplica como cualquier modificador (§2.5), sin tocar la TN.
    en: >-
      The Million-to-One Law is in force, and it knows only two difficulties. A sensible plan is
      Standard ({=+roll.difficulties.standard}); a desperate or impossible one is Easy
      ({=+roll.difficulties.easy}). Apply it like any modifier (§2.5), leaving the TN alone.
  - es: >-
      Se lee el dado rojo, con optimismo neutro y caos alto, porque la suma daría resultados
      demasiado ordenados. Cuando tiene gracia, un daño que debería matar suele estropear solo el
      aspecto.
    en: >-
      You read the red die, for neutral optimism and high chaos, since the sum would give results
      that are too orderly. When it is funny, damage that ought to kill usually spoils only your
      looks.
growth:
  - es: >-
      Arcano 3 basta para que la magia tenga consecuencias serias. La autoridad se construye con
      Llaves de Contactos, Empatía o Intimidación (§4.8). El encanto de los elfos, que deja sin
      tirada a los humanos, pertenece al máximo del mundo y os está vedado.
    en: >-
      Arcane 3 is enough for magic to have serious consequences. Authority is built from Keys in
      Contacts, Empathy or Intimidation (§4.8). The elves’ enchantment, which leaves humans no roll,
      belongs to the world maximum and is not for players.
example:
  es: >-
    Tienes que pasar la aduana sin papeles. Si presentas un salvoconducto bien falsificado, tiras
    Engaño con un modificador de {=+roll.difficulties.standard}. Si te envuelves en una cortina y
    juras ser el embajador de un país recién inventado, es de {=+roll.difficulties.easy}.
  en: >-
    You have to get through customs without papers. Hand over a well-forged pass, and you roll
    Deception with a modifier of {=+roll.difficulties.standard}. Wrap yourself in a curtain and
    swear you are the ambassador of a country you have just invented, and it is
    {=+roll.difficulties.easy}.
