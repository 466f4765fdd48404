name: {es: Daño ambiental, en: Environmental damage}
order: 14
items: [gas-mask, coal-respirator, vacuum-suit, iodine-tablets, elemental-skin]
summary:
  es: >-
    Un lugar hostil hace más daño cuanto más tiempo pasas en él.
  en: >-
    The longer you stay somewhere hostile, the more harm it does.
rules:
  - es: >-
      El frío extremo, la radiación, un gas o el vacío dañan sin tirada de ataque, con Esq: Nula y
      Abs: Nula. Cuenta las escenas seguidas que pasas expuesto. En la primera recibes
      {=chest.environment.first} de daño y en la segunda, {=chest.environment.second}.
    en: >-
      Extreme cold, radiation, gas and vacuum do their damage with no attack roll, and with Dodge:
      None and Soak: None. Count the scenes in a row that you spend exposed. You take
      {=chest.environment.first} damage in the first and {=chest.environment.second} in the second.
  - es: >-
      La tercera es una [Parca](term:reaper) de Rejilla {=chest.environment.reaper}: si tu nivel es
      menor, quedas fuera de combate sin tirar (§4.5). En los entornos más extremos, como el vacío,
      la Parca es de un nivel mayor.
    en: >-
      The third is a [Reaper](term:reaper) at Grid {=chest.environment.reaper}: if your level is
      lower, you are out of the fight with no roll (§4.5). In the very worst surroundings, such as
      vacuum, the Reaper is of a higher level.
  - es: >-
      Al salir de allí, la cuenta vuelve a cero. La protección adecuada (un refugio, un traje, un
      antídoto) te permite absorber el daño o te libra de él.
    en: >-
      Leaving sets the count back to zero. The right protection (shelter, a suit, an antidote) lets
      you soak the damage or spares you it altogether.
example:
  es: >-
    Vera cruza el glaciar sin abrigo: 1 de daño en la subida y 2 en la grieta. Una tercera escena la
    tumbaría, así que se mete en una cabaña. Al salir vuelve a empezar por 1.
  en: >-
    Vera crosses the glacier without a coat: 1 damage on the climb and 2 at the crevasse. A third
    scene would drop her, so she ducks into a hut. When she leaves, she starts again from 1.
attention: low
upkeep:
  es: >-
    Hay que contar las escenas que lleva expuesto cada personaje.
  en: >-
    You count each character’s scenes of exposure.
avoid:
  es: >-
    El entorno no pinta nada en la historia: os retrasa sin dar tensión.
  en: >-
    The surroundings have no part in the story, so they delay you and add no tension.
