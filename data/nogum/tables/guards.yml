title: {es: Las tres guardias, en: The three guards}
columns:
  - {es: Guardia, en: Guard}
  - {es: Tiras iniciativa con, en: Roll initiative with}
  - {es: En tu turno puedes usar, en: On your turn you may use}
rows:
  - cells:
      - {es: Violencia, en: Violence}
      - {es: Tu mejor habilidad de ataque, en: Your best attack skill}
      - {es: Cualquier habilidad directa y destructiva, en: "Any direct, destructive skill"}
  - cells:
      - {es: Treta, en: Trick}
      - es: La mejor entre Sigilo, Engaño, Juego de manos y afines, con manga ancha
        en: The best of Stealth, Deception, Sleight of Hand and the like, read generously
      - {es: Cualquier habilidad indirecta o astuta, en: Any indirect or cunning skill}
  - cells:
      - {es: Especialidad, en: Speciality}
      - {es: La habilidad que nombres, en: The skill that you name}
      - {es: Esa y ninguna otra, en: That one and no other}
