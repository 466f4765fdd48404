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
      Arcano y Técnico funcionan exactamente igual: una sola tirada, los mismos bonos y la misma
      ficha técnica. Un hechizo va por Don y Proyección; un programa de ataque, por Operaciones y
      Sistemas.
    en: >-
      Arcane and Technical work in exactly the same way: one roll, the same bonuses, the same spec
      sheet. A spell uses Gift and Projection; an attack program uses Operations and Systems.
  - es: >-
      Los dragones de las corporaciones tienen Social 4 o 5. Para afectarles necesitáis una
      [Llave](term:key).
    en: >-
      The corporate dragons have Social 4 or 5. You need a [Key](term:key) to affect them.
growth:
  - es: >-
      Influís con Llaves de Contactos, Engaño o Seducción, que admiten una tirada para resistirse
      (§4.8). Social se queda en 1.
    en: >-
      Your influence comes from Keys in Contacts, Deception or Seduction, which allow a roll to
      resist (§4.8). Social stays at 1.
  - es: >-
      El máximo del mundo, Social 4 o 5, es para los dragones, que son PNJ. Ante ellos no se tira
      para resistir.
    en: >-
      The world maximum, Social 4 or 5, is for dragons, who are NPCs. There is no roll to resist
      them.
example:
  es: >-
    Una torreta os corta el paso. La chamana puede freírla con Proyección +2 y el elfo, con Sistemas
    +2. Las probabilidades son idénticas; solo cambia la descripción.
  en: >-
    A turret bars your way. The shaman can fry it with Projection +2, and the elf with Systems +2.
    The odds are identical; only the description changes.
