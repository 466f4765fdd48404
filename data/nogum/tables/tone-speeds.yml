title: {es: Las tres velocidades, en: The three speeds}
columns:
  - {es: Velocidad, en: Speed}
  - {es: Cuándo eliges tarjeta, en: When you pick a card}
  - {es: Qué esperar, en: What to expect}
rows:
  - cells:
      - {es: 1. Por campaña, en: 1. By campaign}
      - es: Una sola vez, en la sesión 0, antes de crear los personajes.
        en: Once, in session zero, before characters are made.
      - es: Empieza por aquí. Da coherencia y poco trabajo, a riesgo de cansar.
        en: Start here. It is steady and takes little effort, but may grow stale.
  - cells:
      - {es: 2. Por arco o sesión, en: 2. By arc or session}
      - es: Al llegar a otro lugar, abrir otro capítulo o empezar otra sesión.
        en: On reaching a new place, opening a new chapter or starting a new session.
      - es: Para un grupo ya rodado. Cada episodio tiene su propio sabor.
        en: For a group that has found its feet. Each episode gets its own flavour.
  - cells:
      - {es: 3. Por escena, en: 3. By scene}
      - es: Sobre la marcha, según sube o baja la tensión.
        en: On the fly, as the tension rises and falls.
      - es: "Para un DJ veterano. Es la más potente: ver cambiar la tarjeta ya asusta."
        en: "For a seasoned GM. It is the strongest: just seeing the card change is alarming."
