name: {es: Rejilla mística inversa, en: Inverse mystic Grid}
order: 5
items: [cursed-book]
summary:
  es: Cada secreto que descubres te cuesta cordura.
  en: Every secret that you uncover costs you sanity.
rules:
  - es: >-
      El Ocultismo y todas las habilidades arcanas cuentan como saber prohibido. Adquirirlo o
      recurrir a él te causa {=chest.forbidden_lore.damage} de Daño Mental, que no se puede
      esquivar. Acertar la tirada no te libra, y el crítico es peor: lo comprendes todo y el daño
      sube a {=chest.forbidden_lore.critical}.
    en: >-
      Occultism and all the Arcane skills count as forbidden lore. Gaining it or drawing on it deals
      you {=chest.forbidden_lore.damage} Mental Damage, which cannot be dodged. Making the roll does
      not spare you, and a critical is worse: you understand everything, and the damage rises to
      {=chest.forbidden_lore.critical}.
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
  es: Hay que acordarse del daño con cada descubrimiento y cada conjuro.
  en: Someone must remember the damage at every discovery and every spell.
avoid:
  es: >-
    La magia es de uso corriente: un par de escenas agotarían la barra Mental.
  en: >-
    Magic is in daily use: a couple of scenes would exhaust the Mental bar.
