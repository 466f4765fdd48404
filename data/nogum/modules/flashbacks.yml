name: {es: Flashbacks, en: Flashbacks}
order: 2
summary:
  es: Los preparativos se juegan cuando hacen falta, no antes.
  en: You play the preparations when you need them, not beforehand.
rules:
  - es: >-
      En cualquier momento puedes narrar una escena del pasado en la que tu personaje se preparó
      para el obstáculo que tiene delante. No gastas nada. Tira, con la tarjeta activa, la habilidad
      que pidiera aquel plan.
    en: >-
      At any moment you may narrate a past scene in which your character prepared for the obstacle
      now in front of them. You spend nothing. Roll whichever skill that plan called for, on the
      active card.
  - es: >-
      Con un éxito, ocurrió como lo has contado, y añades un detalle preparado por cada punto en que
      superes la TN.
    en: >-
      On a success it happened as you told it, and you add one prepared detail for each point by
      which you beat the TN.
  - es: >-
      Con un fallo, descubres ahora que algo se torció en los preparativos. Con una pifia, lo que
      hiciste entonces te delata: acude al [menú de la pifia](page:danger#fumble-menu) (§6.2).
    en: >-
      On a failure, you find out now that the preparations went wrong. On a fumble, what you did
      back then gives you away: turn to the [fumble menu](page:danger#fumble-menu) (§6.2).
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
    Se recurre a él tras cada error y cuesta seguir la escena en curso.
  en: >-
    It is called on after every mistake, and the present scene becomes hard to follow.
