title:
  es: Más Firmas, y dónde van
  en: More Signatures, and where they go
columns:
  - es: Disciplina
    en: Discipline
  - es: Firmas
    en: Signatures
  - es: A tener en cuenta
    en: Worth knowing
rows:
  - cells:
      - "[](skill:acrobatics)"
      - "Parkour"
      - es: >-
          Solo sirve para moverse por la ciudad. Para otros equilibrios usas el
          {=+character.steps.discipline} de la Disciplina.
        en: >-
          It covers only getting about a city. Other feats of balance use the Discipline’s
          {=+character.steps.discipline}.
  - cells:
      - "[](skill:fortitude)"
      - es: Aguantar el dolor
        en: Enduring pain
      - es: La tiene el [caso A](case:case-a).
        en: "[Case A](case:case-a) has it."
  - cells:
      - "[](skill:brawling)"
      - es: Gancho de izquierda
        en: Left hook
      - es: >-
          Cubre una sola forma de pelear. Dos maestros de Pelea pueden tener su
          {=+character.steps.signature} en cosas distintas.
        en: >-
          It covers one way of fighting. Two masters of Brawling may have their
          {=+character.steps.signature} in different things.
  - cells:
      - "[](skill:weapons)"
      - es: Pistolas · Armas de fuego · Armas melé · Lucha con cuchillo · Esgrima antigua
        en: Pistols · Firearms · Melee weapons · Knife fighting · Historical fencing
      - es: Puedes limitarte a un arma o a una función, aunque es menos de lo aconsejado.
        en: A single weapon or role is allowed, though it is narrower than advised.
  - cells:
      - "[](skill:sciences)"
      - es: Química · Química orgánica · Biología
        en: Chemistry · Organic chemistry · Biology
      - es: Son teoría. Para tratar a alguien se usa Biotecnia.
        en: These are theory. Treating someone takes Biotech.
  - cells:
      - "[](skill:persuasion)"
      - es: Etiqueta cortesana
        en: Court etiquette
      - es: No tiene Disciplina fija; sugerimos esta.
        en: It has no fixed Discipline; we suggest this one.
  - cells:
      - "[](skill:resources)"
      - es: Soborno
        en: Bribery
      - "—"
  - cells:
      - "[](skill:biotech)"
      - es: Diagnóstico · Cirugía de campo · Neurocirugía · Forense · Toxicología · Xenobiología
        en: Diagnosis · Field surgery · Neurosurgery · Forensics · Toxicology · Xenobiology
      - es: Son especialidades. Para la medicina general basta la Disciplina.
        en: These are specialities. General practice needs only the Discipline.
  - cells:
      - "[](skill:driving)"
      - es: Conducción evasiva
        en: Evasive driving
      - "—"
  - cells:
      - "[](skill:flight)"
      - es: Cazas estelares
        en: Starfighters
      - es: Las naves espaciales van en Vuelo, no en Pilotaje.
        en: Spacecraft come under Flight, not Driving.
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
      - es: Piroquinesis
        en: Pyrokinesis
      - es: >-
          Da el mismo {=+character.steps.signature} que cualquier Firma. El hechizo se compra
          aparte, con Llaves (§4.7).
        en: >-
          It gives the same {=+character.steps.signature} as any Signature. The spell is bought
          separately, with Keys (§4.7).
