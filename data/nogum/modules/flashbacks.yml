name: {es: Flashbacks, en: Flashbacks}
order: 2
summary:
  es: Los preparativos se juegan cuando hacen falta, no antes.
  en: You play the preparations when you need them, not beforehand.
rules:
  - es: >-
      Los flashbacks son gratis y caben en cualquier momento. Di qué hizo tu personaje, tiempo
      atrás, para superar el obstáculo que tiene delante. Una tirada de la habilidad que usó, con la
      tarjeta activa, decide si es verdad.
    en: >-
      Flashbacks are free and may come at any moment. Say what your character did, some time ago,
      about the obstacle now in front of them. A roll of the skill that they used, on the active
      card, decides whether it is true.
  - es: >-
      Si fallas, algo se torció y te enteras ahora. Si además es pifia, aquello te delata: acude al
      [menú de la pifia](page:danger#fumble-menu) (§6.2).
    en: >-
      If you fail, something went wrong and you find out now. If you fumble, it also gives you away:
      turn to the [fumble menu](page:danger#fumble-menu) (§6.2).
  - es: >-
      Si aciertas, es verdad. Además, dejaste preparados tantos detalles como puntos le saque tu
      total a la TN.
    en: >-
      If you succeed, it is true. Take the TN from your total: that is how many further details you
      prepared.
example:
  es: >-
    Os acorralan en el muelle, y Olalla cuenta que anoche escondió allí una barca. Tira Sigilo en
    Primera marcha y suma 8, dos más que la TN. La barca está, con dos detalles: ropa seca y una
    carta de mareas.
  en: >-
    You are cornered on the quay, and Olalla tells how she hid a boat there last night. She rolls
    Stealth on First Gear and totals 8, two over the TN. The boat is there, with two details: dry
    clothes and a tide table.
attention: some
upkeep:
  es: >-
    Cada uso detiene la acción y añade una escena y una tirada.
  en: >-
    Each use pauses the action for one more scene and one more roll.
avoid:
  es: >-
    Se convierte en la respuesta a cualquier error.
  en: >-
    It becomes the answer to any mistake.
