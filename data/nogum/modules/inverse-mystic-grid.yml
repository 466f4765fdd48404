name: {es: Rejilla mística inversa, en: Inverse mystic Grid}
order: 5
items: [cursed-book]
summary:
  es: >-
    El ocultismo y la magia dañan la barra Mental.
  en: >-
    Magic and the occult harm the Mental bar.
rules:
  - es: >-
      Con los saberes prohibidos, que son Ocultismo y las habilidades de Arcano, un crítico duele
      más que un fallo: {=chest.forbidden_lore.critical} de Daño Mental, frente a
      {=chest.forbidden_lore.damage} con cualquier otro resultado. No se puede esquivar (Esq: Nula).
    en: >-
      With forbidden lore, meaning Occultism or an Arcane skill, a critical hurts more than a
      failure: {=chest.forbidden_lore.critical} Mental Damage, against
      {=chest.forbidden_lore.damage} for any other result. It cannot be dodged (Dodge: None).
  - es: >-
      Sufres ese daño cada vez que aprendes o utilizas uno de ellos.
    en: >-
      You take that damage whenever you learn or use such lore.
example:
  es: >-
    La archivera descifra el cuaderno del farero y recibe 1 de daño. Esa noche recita lo que ponía y
    saca un crítico: ya sabe qué hay bajo el faro, y recibe otros 2.
  en: >-
    The archivist deciphers the lighthouse keeper’s notebook and takes 1 damage. That night she
    recites what it said and rolls a critical: now she knows what lies under the lighthouse, and
    takes 2 more.
attention: some
upkeep:
  es: >-
    Hay que apuntar el daño con cada aprendizaje y cada uso.
  en: >-
    There is damage to note each time the lore is learnt or used.
avoid:
  es: >-
    Recurrís al Arcano a menudo: la barra Mental os duraría unas dos escenas.
  en: >-
    You use Arcane often: a Mental bar would last about two scenes.
