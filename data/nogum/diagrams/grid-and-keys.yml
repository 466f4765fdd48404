title: {es: La Rejilla y las Llaves, en: The Grid and Keys}
description:
  es: >-
    Tres personajes ante un rival de Físico 2. El primero, sin Llaves, tiene nivel 1 en todo: ni ataca
    ni se defiende. El segundo, con una Llave en Armas, tiene nivel 2 solo en Armas: ataca, pero no se
    defiende. El tercero, con Rejilla 2 en Físico, tiene nivel 2 en Armas, Acrobacia, Entereza y el
    resto del Ámbito: ataca y se defiende.
  en: >-
    Three characters face a foe of Physical 2. The first has no Keys and is level 1 throughout, so can
    neither attack nor defend. The second has a Key in Weapons and is level 2 in that alone, so attacks
    but cannot defend. The third has Grid 2 in Physical and is level 2 in Weapons, Acrobatics, Fortitude
    and the rest of the Sphere, so attacks and defends.
rows:
  - boxes:
      - {}
      - {text: {es: Sin Llaves, en: No Keys}, look: label}
      - {text: {es: Llave en Armas, en: Key in Weapons}, look: label}
      - {text: {es: Rejilla 2 en Físico, en: Grid 2 in Physical}, look: label}
  - boxes:
      - {text: {es: Armas, en: Weapons}, look: label}
      - {text: {es: Nivel 1, en: Level 1}}
      - {text: {es: Nivel 2, en: Level 2}, look: critical}
      - {text: {es: Nivel 2, en: Level 2}, look: critical}
  - boxes:
      - {text: {es: Acrobacia, en: Acrobatics}, look: label}
      - {text: {es: Nivel 1, en: Level 1}}
      - {text: {es: Nivel 1, en: Level 1}}
      - {text: {es: Nivel 2, en: Level 2}, look: critical}
  - boxes:
      - {text: {es: Entereza, en: Fortitude}, look: label}
      - {text: {es: Nivel 1, en: Level 1}}
      - {text: {es: Nivel 1, en: Level 1}}
      - {text: {es: Nivel 2, en: Level 2}, look: critical}
  - boxes:
      - {text: {es: Resto de Físico, en: Rest of Physical}, look: label}
      - {text: {es: Nivel 1, en: Level 1}, arrows: [{to: neither}]}
      - {text: {es: Nivel 1, en: Level 1}, arrows: [{to: attack}]}
      - {text: {es: Nivel 2, en: Level 2}, look: critical, arrows: [{to: both}]}
  - boxes:
      - {text: {es: Ante un rival de Físico 2, en: Against a foe of Physical 2}, look: label}
      - {id: neither, text: {es: No tiras nada, en: You get no roll}, look: failure}
      - id: attack
        text: {es: "Atacas, pero no te defiendes", en: "You attack, but cannot defend"}
        look: cost
      - {id: both, text: {es: Atacas y te defiendes, en: You attack and defend}, look: success}
