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
      Esta comedia necesita que ocurra lo improbable, y su adaptación de los años noventa usaba un
      simulador de física realista.
    en: >-
      This comedy needs the unlikely to happen, yet its 1990s adaptation ran on a simulator of
      realistic physics.
play:
  - es: >-
      Rige la Ley del Millón a Uno. Un plan sensato es Estándar ({=+roll.difficulties.standard});
      uno desesperado o imposible es Fácil ({=+roll.difficulties.easy}). Se aplica como cualquier
      modificador (§2.5), sin tocar la TN.
    en: >-
      The Million-to-One Law is in force. A sensible plan is Standard
      ({=+roll.difficulties.standard}); a desperate or impossible one is Easy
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
      Solo la magia pasa del nivel 2, y la vuestra nunca iguala a la de los elfos, que deja sin
      tirada a los humanos y marca el máximo del mundo. Para mandar sobre los demás, compra Llaves
      de Contactos, Empatía o Intimidación (§4.8).
    en: >-
      Only magic goes past level 2, and yours never matches that of the elves, which leaves humans
      no roll and marks the world maximum. For authority over others, buy Keys in Contacts, Empathy
      or Intimidation (§4.8).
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
