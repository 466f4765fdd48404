title: {es: Las etiquetas de un arma, en: A weapon’s tags}
columns:
  - {es: "Etiqueta", en: "Tag"}
  - {es: "Efecto", en: "Effect"}
  - {es: "Ejemplos", en: "Examples"}
rows:
  - cells:
      - {es: "Daño 1", en: "Damage 1"}
      - {es: "Una lesión leve", en: "A light injury"}
      - es: "Una patada, una pedrada, rodar por la escalera"
        en: "A kick, a thrown stone, a tumble downstairs"
  - cells:
      - {es: "Daño {=pricing.max_damage}", en: "Damage {=pricing.max_damage}"}
      - {es: "Una lesión que puede matar", en: "An injury that could kill"}
      - es: "Una alabarda, una cornada, una caída de diez metros"
        en: "A halberd, a bull’s horn, a ten-metre fall"
  - cells:
      - {es: "La Parca", en: "The Reaper"}
      - es: "Una Llave en el daño: por debajo de su nivel, quedas fuera de combate (§4.5)"
        en: "A Key on damage, which takes any lower level out of the fight (§4.5)"
      - {es: "Un alud, un torpedo", en: "An avalanche, a torpedo"}
  - cells:
      - {es: "Esq: Total", en: "Dodge: Full"}
      - {es: "Esquivar puede evitar todo el daño", en: "A dodge can avoid all the damage"}
      - {es: "Un garrote, una jabalina", en: "A cudgel, a javelin"}
  - cells:
      - {es: "Esq: Fácil", en: "Dodge: Easy"}
      - es: "Esquivas con {=+combat.dodge_modifiers.easy}"
        en: "You dodge at {=+combat.dodge_modifiers.easy}"
      - {es: "Un ariete, un ancla blandida a pulso", en: "A battering ram, a swung anchor"}
  - cells:
      - {es: "Esq: Parcial", en: "Dodge: Partial"}
      - es: "Aunque esquives, recibes al menos {=combat.partial_dodge_damage}"
        en: "The best dodge still lets {=combat.partial_dodge_damage} through"
      - {es: "Un chorro de vapor, una lluvia de cristales", en: "A jet of steam, a shower of glass"}
  - cells:
      - {es: "Esq: Difícil", en: "Dodge: Hard"}
      - es: "Esquivas con {=+combat.dodge_modifiers.hard}"
        en: "You dodge at {=+combat.dodge_modifiers.hard}"
      - {es: "Un latigazo, el ataque de una cobra", en: "A whip, a striking cobra"}
  - cells:
      - {es: "Esq: Nula", en: "Dodge: None"}
      - {es: "No puedes esquivar", en: "You cannot dodge"}
      - es: "Un rayo, un mal de ojo; las armas de fuego, contra blancos de nivel 1 (§5.6)"
        en: "Lightning, the evil eye; firearms, against level 1 targets (§5.6)"
  - cells:
      - {es: "Abs: Total", en: "Soak: Full"}
      - {es: "Absorber puede evitar todo el daño", en: "A soak can stop all the damage"}
      - {es: "Un sable, un mordisco", en: "A sabre, a bite"}
  - cells:
      - {es: "Abs: Máx N", en: "Soak: Max N"}
      - {es: "Absorber quita N como mucho", en: "A soak stops N at most"}
      - {es: "Una coz, una viga que se desploma", en: "A horse’s kick, a falling beam"}
  - cells:
      - {es: "Abs: Nula", en: "Soak: None"}
      - es: "No puedes absorber, y la armadura no cuenta"
        en: "You cannot soak, and armour does not count"
      - {es: "Una lanza térmica, la mano de un fantasma", en: "A thermal lance, a ghost’s hand"}
  - cells:
      - {es: "Rejilla: Estándar", en: "Grid: Standard"}
      - es: "No afecta a niveles superiores al tuyo. No se anota"
        en: "No effect above your own level. The tag is left off"
      - {es: "Casi todas las armas", en: "Most weapons"}
  - cells:
      - {es: "Rejilla: Nivel N, o Llave N", en: "Grid: Level N, or Key N"}
      - es: "Es una Llave de nivel N: te da tirada contra ese nivel y, por debajo, anula las defensas que nombre (§4.2)"
        en: "A level N Key: it gives you a roll against that level, and below it cancels the defences that it names (§4.2)"
      - es: "Una carga de profundidad; el hierro frío, contra un hada"
        en: "A depth charge; cold iron, against a fairy"
  - cells:
      - es: "Rejilla: Ignora todo, o cualquier nivel"
        en: "Grid: Ignores everything, or any level"
      - es: "Una Llave hasta el nivel más alto del mundo, sea jugable o no (§3.7)"
        en: "A Key up to the world’s highest level, playable or not (§3.7)"
      - "[](item:impossible-blade)"
