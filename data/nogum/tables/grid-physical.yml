title:
  es: "Físico: con cuántos puedes a la vez"
  en: "Physical: how many you can fight at once"
columns:
  - {es: Nivel, en: Level}
  - {es: Quién, en: Who}
  - {es: Por qué, en: Why}
rows:
  - cells:
      - "1"
      - {es: "Un boxeador, un policía de película de acción", en: "A boxer, an action-film cop"}
      - es: Tres matones juntos ya son un problema serio.
        en: Three heavies together are serious trouble.
  - cells:
      - "2"
      - es: Un supersoldado, un cíborg, un hombre lobo
        en: A super-soldier, a cyborg, a werewolf
      - {es: La tropa corriente no es rival., en: Ordinary troops are no match.}
  - cells:
      - "3"
      - es: Un héroe arácnido, un robot asesino del futuro
        en: A spider hero, a killer robot from the future
      - es: "Dispararles es inútil: uno ya se ha apartado y el otro ni lo nota."
        en: "Gunfire is useless: one has already moved and the other does not notice."
  - cells:
      - "4"
      - es: Un monstruo radiactivo, un coloso verde enfadado
        en: A radioactive monster, an enraged green giant
      - {es: Un manotazo vacía una avenida., en: One swipe clears an avenue.}
  - cells:
      - "5"
      - {es: Un extraterrestre invulnerable con capa, en: An invulnerable alien in a cape}
      - {es: Mueve ríos y montañas., en: He moves rivers and mountains.}
