title: {es: Las etiquetas, en: The tags}
columns:
  - {es: Etiqueta, en: Tag}
  - {es: Efecto, en: Effect}
  - {es: Típica de, en: Typical of}
rows:
  - cells:
      - {es: Daño 1, en: Damage 1}
      - {es: "Leve: una visita al médico.", en: "Light: a trip to the doctor."}
      - es: Un puñetazo, una navaja, un calibre pequeño, caerse de poca altura
        en: A punch, a blade, a small calibre, a drop from no great height
  - cells:
      - {es: Daño 2, en: Damage 2}
      - {es: "Serio: una cama de hospital.", en: "Serious: a hospital bed."}
      - es: Un mandoble, un gran calibre, un zarpazo
        en: A broadsword, a large calibre, a beast's claws
  - cells:
      - {es: La Parca, en: The Reaper}
      - {es: "Va en lugar del daño, con un nivel.", en: "Takes the place of damage, with a level."}
      - es: Cañones, bombas, un atropello a toda marcha
        en: Cannon, bombs, being run down at speed
  - cells:
      - {es: "Esq: Total", en: "Dodge: Full"}
      - {es: Esquivar puede librarte de todo., en: A dodge can spare you everything.}
      - es: Golpes, flechas y cuanto se vea venir
        en: Blows, arrows and whatever you can see coming
  - cells:
      - {es: "Esq: Fácil", en: "Dodge: Easy"}
      - es: Esquivas con {=+combat.dodge_modifiers.easy}.
        en: You dodge at {=+combat.dodge_modifiers.easy}.
      - {es: Lo lento y aparatoso, en: The slow and unwieldy}
  - cells:
      - {es: "Esq: Difícil", en: "Dodge: Hard"}
      - es: Esquivas con {=+combat.dodge_modifiers.hard}.
        en: You dodge at {=+combat.dodge_modifiers.hard}.
      - {es: Una granada, en: A grenade}
  - cells:
      - {es: "Esq: Parcial", en: "Dodge: Partial"}
      - es: Ninguna esquiva baja el daño de {=combat.partial_dodge_damage}.
        en: No dodge brings the damage below {=combat.partial_dodge_damage}.
      - es: Llamas, fuego automático, ataques de área
        en: Flames, automatic fire, area attacks
  - cells:
      - {es: "Esq: Nula", en: "Dodge: None"}
      - {es: No puedes esquivar., en: You cannot dodge.}
      - es: Las balas (a nivel 1), un tiro que no esperas, lo instantáneo, lo mental
        en: Bullets (at level 1), a shot you never expected, anything instant or mental
  - cells:
      - {es: "Abs: Total", en: "Soak: Full"}
      - {es: Absorber puede librarte de todo., en: A soak can spare you everything.}
      - {es: Casi todas las armas, en: Most weapons}
  - cells:
      - {es: "Abs: Máx 1", en: "Soak: Max 1"}
      - {es: Absorber nunca quita más de 1., en: A soak never takes off more than 1.}
      - {es: Lo que aplasta o perfora, en: Whatever crushes or pierces}
  - cells:
      - {es: "Abs: Nula", en: "Soak: None"}
      - {es: No puedes absorber., en: You cannot soak.}
      - es: Toxinas en la piel, asaltos psíquicos, munición que ningún blindaje para
        en: Toxins on the skin, psychic assaults, ammunition that no plate stops
