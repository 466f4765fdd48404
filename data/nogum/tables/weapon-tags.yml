title: {es: Las etiquetas de un arma, en: A weapon’s tags}
columns:
  - {es: Etiqueta, en: Tag}
  - {es: Efecto, en: Effect}
  - {es: Típica de, en: Typical of}
rows:
  - cells:
      - {es: Daño 1, en: Damage 1}
      - {es: "Leve: te lo curan en urgencias.", en: "Light: a trip to casualty."}
      - es: Puños, navajas, calibres pequeños, una caída corta
        en: Fists, penknives, small calibres, a short fall
  - cells:
      - {es: "Daño {=pricing.max_damage}", en: "Damage {=pricing.max_damage}"}
      - {es: "Serio: acabas en cuidados intensivos.", en: "Serious: a bed in intensive care."}
      - es: Garras, espadones, calibres grandes, caer diez metros
        en: Claws, broadswords, large calibres, a ten-metre drop
  - cells:
      - {es: La Parca, en: The Reaper}
      - es: Deja fuera de combate a quien no llega a su nivel (§4.5).
        en: Takes out anyone short of its level (§4.5).
      - es: Un obús, un atropello a toda velocidad, un precipicio
        en: A shell, a speeding car, a cliff
  - cells:
      - {es: "Esq: Total", en: "Dodge: Full"}
      - {es: Una buena esquiva lo evita todo., en: A good dodge avoids everything.}
      - {es: "El cuerpo a cuerpo, las flechas", en: "Close combat, arrows"}
  - cells:
      - {es: "Esq: Fácil", en: "Dodge: Easy"}
      - es: La esquiva se tira con {=+combat.dodge_modifiers.easy}.
        en: The dodge is rolled at {=+combat.dodge_modifiers.easy}.
      - es: Lo pesado y lento, como un cañón de mano
        en: Anything ponderous, such as a hand cannon
  - cells:
      - {es: "Esq: Parcial", en: "Dodge: Partial"}
      - es: Por bien que esquives, entra {=combat.partial_dodge_damage} de daño.
        en: However well you dodge, {=combat.partial_dodge_damage} damage gets through.
      - {es: "Llamas, perdigones, ráfagas, explosiones", en: "Flames, buckshot, bursts, blasts"}
  - cells:
      - {es: "Esq: Difícil", en: "Dodge: Hard"}
      - es: La esquiva se tira con {=+combat.dodge_modifiers.hard}.
        en: The dodge is rolled at {=+combat.dodge_modifiers.hard}.
      - {es: "Artes marciales, descargas veloces", en: "Martial arts, quick bolts of energy"}
  - cells:
      - {es: "Esq: Nula", en: "Dodge: None"}
      - {es: No hay tirada de esquiva., en: There is no dodge roll.}
      - es: Balas contra alguien de nivel 1, láseres, hipnosis, el disparo que no esperas
        en: Bullets against anyone of level 1, lasers, hypnosis, the shot you never expected
  - cells:
      - {es: "Abs: Total", en: "Soak: Full"}
      - {es: Una buena absorción lo detiene todo., en: A good soak stops everything.}
      - {es: Un puñal contra una coraza, en: A knife against a breastplate}
  - cells:
      - {es: "Abs: Máx N", en: "Soak: Max N"}
      - {es: Absorber quita N como mucho., en: Soaking takes off N at most.}
      - {es: Mazas y martillos, en: Maces and hammers}
  - cells:
      - {es: "Abs: Nula", en: "Soak: None"}
      - es: No hay tirada de absorción, y la armadura no cuenta.
        en: There is no soak roll, and armour does not count.
      - es: Munición perforante, monofilo, láseres, venenos de contacto, ataques psíquicos
        en: Piercing rounds, monowire, lasers, contact poisons, psychic attacks
  - cells:
      - {es: "Rejilla: Estándar", en: "Grid: Standard"}
      - es: Llega al nivel de quien la empuña y no más. No se escribe.
        en: Reaches its wielder’s level and no higher. It is left unwritten.
      - {es: Casi cualquier arma, en: Nearly any weapon}
  - cells:
      - {es: "Rejilla: Nivel N, o Llave N", en: "Grid: Level N, or Key N"}
      - es: Te deja tirar contra alguien de nivel N. A los de más abajo les quita las defensas que indique (§4.2).
        en: Lets you roll against someone of level N. Anyone lower loses the defences that it names (§4.2).
      - es: Una carga que vuela una sala, la plata contra un hombre lobo
        en: A charge that wrecks a room, silver against a werewolf
  - cells:
      - {es: "Rejilla: Ignora todo, o cualquier nivel", en: "Grid: Ignores everything, or any level"}
      - es: Alcanza hasta el techo del mundo, sea jugable o no (§3.7).
        en: Reaches as high as the world’s ceiling, playable or not (§3.7).
      - "[](item:impossible-blade)"
