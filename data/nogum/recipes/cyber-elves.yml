number: 11
name: {es: Ciber-elfos y magia corporativa, en: Cyber-Elves and Corporate Magic}
genre: {es: Magia corporativa y orcos de discoteca, en: Corporate magic and bouncer orcs}
world:
  es: >-
    La magia ha vuelto a la ciudad del cromo, y los dragones presiden los consejos de
    administración.
  en: Magic has come back to the city of chrome, and dragons chair the boards.
settings: [neon-city, dungeon]
items: [hacking-interface, magic-missile]
ceiling: {physical: 2, mental: 2, social: 1, technical: 3, arcane: 3}
play:
  - es: >-
      Conjurar y piratear son la misma regla. La maga tira Proyección (de Don) y el hacker, Sistemas
      (de Operaciones): una tirada cada uno, con bonos y etiquetas que se leen igual. No hay
      subsistemas que aprender.
    en: >-
      Casting and hacking are the same rule. The mage rolls Projection (under Gift) and the hacker
      rolls Systems (under Operations): one roll each, with bonuses and tags that read alike. There
      are no subsystems to learn.
  - es: Un dragón tiene Social 4 o 5. Para influir en él necesitas una [Llave](term:key).
    en: A dragon has Social 4 or 5. To sway one you need a [Key](term:key).
growth:
  - es: >-
      Ese 4 o 5 es solo para PNJ; vosotros os quedáis en Social 1. A un dragón nadie se le resiste.
      Al negociador del grupo sí, porque trabaja con Llaves de Engaño, Contactos o Seducción (§4.8).
    en: >-
      That 4 or 5 is for NPCs alone; you stay at Social 1. Nobody resists a dragon. People can
      resist the team’s negotiator, who works with Keys in Deception, Contacts or Seduction (§4.8).
example:
  es: >-
    Una torreta os corta el paso. La chamana puede freírla con Proyección +2 y el elfo, con Sistemas
    +2. Las probabilidades son idénticas; solo cambia la descripción.
  en: >-
    A turret bars your way. The shaman can fry it with Projection +2, and the elf with Systems +2.
    The odds are identical; only the description changes.
