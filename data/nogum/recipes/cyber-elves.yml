number: 11
name: {es: Ciber-elfos y magia corporativa, en: Cyber-Elves and Corporate Magic}
genre:
  es: >-
    Ciberpunk con magia
  en: >-
    Cyberpunk with magic
world:
  es: >-
    Los pueblos de la fantasía viven en una metrópoli ciberpunk, donde un conjuro es tan corriente
    como un programa.
  en: >-
    The peoples of fantasy live in a cyberpunk sprawl, where a spell is as commonplace as a program.
settings: [neon-city, dungeon]
items: [hacking-interface, magic-missile]
ceiling: {physical: 2, mental: 2, social: 1, technical: 3, arcane: 3}
play:
  - es: >-
      Las corporaciones pertenecen a dragones, a los que solo podéis afectar con una
      [Llave](term:key).
    en: >-
      The corporations belong to dragons, whom you can affect only with a [Key](term:key).
  - es: >-
      Da lo mismo usar hechizos (Don y Proyección) que programas de ataque (Operaciones y Sistemas).
      Arcano y Técnico funcionan igual: unos y otros usan la misma ficha técnica y los mismos bonos,
      y se resuelven con una tirada.
    en: >-
      Choose between spells (Gift and Projection) and attack programs (Operations and Systems) by
      taste alone. Arcane and Technical work alike: spells and programs share a spec sheet and
      bonuses, and take one roll.
growth:
  - es: >-
      Influís con Llaves de Contactos, Engaño o Seducción, que admiten una tirada para resistirse
      (§4.8).
    en: >-
      Your influence comes from Keys in Contacts, Deception or Seduction, which allow a roll to
      resist (§4.8).
  - es: >-
      Ante los dragones, en cambio, no hay tirada: son PNJ con Social 4 o 5, el máximo del mundo.
    en: >-
      Dragons, by contrast, allow no such roll: they are NPCs with Social 4 or 5, the world maximum.
example:
  es: >-
    Una torreta os corta el paso. La chamana puede freírla con Proyección +2 y el elfo, con Sistemas
    +2. Las probabilidades son idénticas; solo cambia la descripción.
  en: >-
    A turret bars your way. The shaman can fry it with Projection +2, and the elf with Systems +2.
    The odds are identical; only the description changes.
