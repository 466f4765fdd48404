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
      Cuenta las escenas que pasas expuesto al frío extremo, la radiación, un gas o el vacío. Al
      salir de allí, la cuenta vuelve a cero. Un refugio, un traje o un antídoto evitan el daño o te
      permiten absorberlo.
    en: >-
      Count the scenes that you spend exposed to extreme cold, radiation, gas or vacuum. Leaving
      sets the count back to zero. Shelter, a suit or an antidote prevents the damage or allows a
      soak.
  - es: >-
      Sin protección, nadie tira: el daño llega solo, con Esq: Nula y Abs: Nula. Es de
      {=chest.environment.first} en la primera escena y de {=chest.environment.second} en la
      segunda.
    en: >-
      Without protection, nobody rolls: the damage simply arrives, with Dodge: None and Soak: None.
      It is {=chest.environment.first} in the first scene and {=chest.environment.second} in the
      second.
  - es: >-
      Para seguir en pie en la tercera escena necesitas al menos el nivel del lugar, que actúa como
      una [Parca](term:reaper) (§4.5). Suele ser Rejilla {=chest.environment.reaper}, o más en
      sitios como el vacío.
    en: >-
      To stay in the fight in the third scene, you must at least match the level of the place, which
      acts as a [Reaper](term:reaper) (§4.5). That is usually Grid {=chest.environment.reaper}, or
      more somewhere like vacuum.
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
    El entorno no pinta nada en la historia.
  en: >-
    The surroundings have no part in the story.
