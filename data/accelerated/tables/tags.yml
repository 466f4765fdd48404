title: {es: Las etiquetas, en: The tags}
columns:
  - {es: Etiqueta, en: Tag}
  - {es: Efecto, en: Effect}
  - {es: Típica de, en: Typical of}
rows:
  - cells:
      - {es: Daño 1, en: Damage 1}
      - {es: Un golpe leve., en: A light hit.}
      - es: Un cabezazo, una honda, un revólver de bolsillo
        en: A headbutt, a sling, a pocket revolver
  - cells:
      - {es: Daño 2, en: Damage 2}
      - {es: Un golpe serio., en: A serious hit.}
      - {es: "Una alabarda, un fusil, una cornada", en: "A halberd, a rifle, a bull’s horns"}
  - cells:
      - {es: La Parca, en: The Reaper}
      - {es: Tiene un nivel de Rejilla en vez de Daño., en: Has a Grid level in place of Damage.}
      - {es: "Un torpedo, el derrumbe de una mina", en: "A torpedo, a mine caving in"}
  - cells:
      - {es: "Esq: Total", en: "Dodge: Full"}
      - {es: La esquiva puede evitar todo el daño., en: A dodge can avoid all the damage.}
      - {es: "El cuerpo a cuerpo, las jabalinas, las flechas", en: "Close combat, javelins, arrows"}
  - cells:
      - {es: "Esq: Fácil", en: "Dodge: Easy"}
      - es: Esquivas con {=+combat.dodge_modifiers.easy}.
        en: You dodge at {=+combat.dodge_modifiers.easy}.
      - es: Un ataque lento, como el de un ariete
        en: A sluggish attack, such as a battering ram’s
  - cells:
      - {es: "Esq: Difícil", en: "Dodge: Hard"}
      - es: Esquivas con {=+combat.dodge_modifiers.hard}.
        en: You dodge at {=+combat.dodge_modifiers.hard}.
      - {es: Una granada, en: A grenade}
  - cells:
      - {es: "Esq: Parcial", en: "Dodge: Partial"}
      - es: Ninguna esquiva baja el daño de {=combat.partial_dodge_damage}.
        en: No dodge brings the damage below {=combat.partial_dodge_damage}.
      - es: Una nube de vapor, una llamarada, una ráfaga
        en: A cloud of steam, a sheet of flame, a burst of fire
  - cells:
      - {es: "Esq: Nula", en: "Dodge: None"}
      - {es: No puedes esquivar., en: You cannot dodge.}
      - es: Lo instantáneo, lo mental, un tiro por sorpresa y, a nivel 1, las balas
        en: Anything instant or mental, a surprise shot and, at level 1, bullets
  - cells:
      - {es: "Abs: Total", en: "Soak: Full"}
      - {es: La absorción puede evitar todo el daño., en: A soak can stop all the damage.}
      - {es: Casi todas las armas, en: Most weapons}
  - cells:
      - {es: "Abs: Máx 1", en: "Soak: Max 1"}
      - {es: La absorción quita 1 como mucho., en: A soak removes 1 at most.}
      - es: "Lo que aplasta o perfora: un mayal, un arpón"
        en: "Whatever crushes or pierces: a flail, a harpoon"
  - cells:
      - {es: "Abs: Nula", en: "Soak: None"}
      - {es: No puedes absorber., en: You cannot soak.}
      - es: "Lo que burla toda protección: un gas, un grito psíquico, una hoja espectral"
        en: "Whatever bypasses protection: a gas, a psychic scream, a spectral blade"
