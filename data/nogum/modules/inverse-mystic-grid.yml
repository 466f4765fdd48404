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
      Se consideran saber prohibido el Ocultismo y todas las habilidades de Arcano. Cada vez que
      aprendas o utilices ese saber, recibes {=chest.forbidden_lore.damage} de Daño Mental con Esq:
      Nula, aunque la tirada salga bien.
    en: >-
      Occultism and all the Arcane skills count as forbidden lore. Whenever you learn or use such
      lore, you take {=chest.forbidden_lore.damage} Mental Damage with Dodge: None, even if the roll
      succeeds.
  - es: >-
      Si sacas un crítico, lo entiendes todo, y el daño sube a {=chest.forbidden_lore.critical}.
    en: >-
      On a critical you understand it all, and the damage rises to {=chest.forbidden_lore.critical}.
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
