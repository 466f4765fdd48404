title:
  es: Más Firmas, y dónde van
  en: More Signatures, and where they go
columns:
  - {es: Disciplina, en: Discipline}
  - {es: Firmas, en: Signatures}
  - {es: A tener en cuenta, en: Worth knowing}
rows:
  - cells:
      - "[](skill:acrobatics)"
      - Parkour
      - es: Cubre azoteas y callejones. Para andar por un alambre usas la Disciplina.
        en: It covers roofs and alleys. On a high wire you use the Discipline.
  - cells:
      - "[](skill:fortitude)"
      - {es: Aguantar el dolor, en: Enduring pain}
      - {es: "La lleva el [caso A](case:case-a).", en: "[Case A](case:case-a) has it."}
  - cells:
      - "[](skill:brawling)"
      - {es: Gancho de izquierda, en: Left hook}
      - es: Dos maestros de la misma Disciplina pueden dominar cosas muy distintas.
        en: Two masters of one Discipline may excel at quite different things.
  - cells:
      - "[](skill:weapons)"
      - es: Pistolas · Armas de fuego · Armas melé · Lucha con cuchillo · Esgrima antigua
        en: Pistols · Firearms · Melee weapons · Knife fighting · Historical fencing
      - es: Francotirador o Katana monofilo son legales, pero te dan menos por el mismo precio.
        en: Sniper or Monofilament katana are legal, but give you less for the same price.
  - cells:
      - "[](skill:sciences)"
      - {es: Química · Química orgánica · Biología, en: Chemistry · Organic chemistry · Biology}
      - es: "Son teoría: con Biología no se opera."
        en: "These are theory: Biology will not let you operate."
  - cells:
      - "[](skill:persuasion)"
      - {es: Etiqueta cortesana, en: Court etiquette}
      - es: No tiene un sitio evidente; este es el más cercano.
        en: It has no obvious home; this is the nearest.
  - cells:
      - "[](skill:resources)"
      - {es: Soborno, en: Bribery}
      - "—"
  - cells:
      - "[](skill:biotech)"
      - es: Diagnóstico · Cirugía de campo · Neurocirugía · Forense · Toxicología · Xenobiología
        en: Diagnosis · Field surgery · Neurosurgery · Forensics · Toxicology · Xenobiology
      - es: La Disciplina hace al buen médico; la Firma, a la eminencia.
        en: The Discipline makes a good doctor; the Signature, an eminent one.
  - cells:
      - "[](skill:driving)"
      - {es: Conducción evasiva, en: Evasive driving}
      - "—"
  - cells:
      - "[](skill:flight)"
      - {es: Cazas estelares, en: Starfighters}
      - {es: Lo espacial nunca es Pilotaje., en: Spacecraft never come under Driving.}
  - cells:
      - "[](skill:systems)"
      - es: Hacking · Hackeo de drones · Hacking bancario · Guerra electrónica · Criptografía
        en: Hacking · Drone hacking · Bank hacking · Electronic warfare · Cryptography
      - "—"
  - cells:
      - "[](skill:security)"
      - es: Explosivos · Abrir cerraduras · Desactivar trampas de cuerda
        en: Explosives · Lockpicking · Disarming tripwire traps
      - "—"
  - cells:
      - "[](skill:projection)"
      - {es: Piroquinesis, en: Pyrokinesis}
      - es: Da el mismo bono que una Firma de espada. Poder crear fuego se paga aparte (§4.7).
        en: It gives the same bonus as a sword Signature. Being able to make fire is bought separately (§4.7).
