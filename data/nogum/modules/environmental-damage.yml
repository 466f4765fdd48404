name: {es: Daño ambiental, en: Environmental damage}
order: 14
items: [gas-mask, coal-respirator, vacuum-suit, iodine-tablets, elemental-skin]
summary:
  es: El frío, el gas o la radiación hieren más cuanto más te quedas.
  en: Cold, gas or radiation hurts more the longer you stay.
rules:
  - es: >-
      El entorno no tira para atacar, y tú no esquivas ni absorbes. Una escena expuesto te hace
      {=chest.environment.first} de daño; la segunda seguida, {=chest.environment.second}. La
      tercera es una [Parca](term:reaper) de Rejilla {=chest.environment.reaper}: si tu nivel es
      menor, caes fuera de combate sin tirar (§4.5). Los lugares extremos, como el interior de un
      reactor o el espacio con el casco roto, tienen una Parca más alta.
    en: >-
      The environment makes no attack roll, and you neither dodge nor soak. One scene of exposure
      deals you {=chest.environment.first} damage; the second in a row deals
      {=chest.environment.second}. The third is a Grid {=chest.environment.reaper}
      [Reaper](term:reaper): if your level is lower, you go out of the fight without rolling (§4.5).
      Extreme places, such as the inside of a reactor or open space with a broken helmet, have a
      higher Reaper.
  - es: >-
      Salir de allí reinicia la cuenta. Un traje, un refugio o un antídoto apropiados te permiten
      absorber el daño, o lo evitan del todo.
    en: >-
      Leaving restarts the count. A suitable suit, shelter or antidote lets you soak the damage, or
      prevents it altogether.
example:
  es: >-
    Vera cruza el glaciar sin abrigo: 1 de daño en la subida y 2 en la grieta. Una tercera escena la
    tumbaría, así que se mete en una cabaña. Al salir vuelve a empezar por 1.
  en: >-
    Vera crosses the glacier without a coat: 1 damage on the climb and 2 at the crevasse. A third
    scene would drop her, so she ducks into a hut. When she leaves, she starts again from 1.
attention: low
upkeep:
  es: Hay que saber cuántas escenas lleva dentro cada cual.
  en: You need to know how many scenes each character has spent inside.
avoid:
  es: >-
    El paisaje es un mero telón de fondo: la cuenta molesta y no da miedo.
  en: >-
    The landscape is a mere backdrop: the count is a nuisance and frightens nobody.
