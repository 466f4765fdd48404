title: {es: Cada cuánto cambia la tarjeta, en: How often the card changes}
columns:
  - {es: Velocidad, en: Speed}
  - {es: Cuándo eliges, en: When you choose}
  - {es: Qué esperar, en: What to expect}
rows:
  - cells:
      - {es: 1. Por campaña, en: 1. By campaign}
      - es: En la sesión 0, antes de crear personajes.
        en: In session zero, before making characters.
      - es: Para empezar. Es coherente y da poco trabajo, pero puede hacerse monótona.
        en: For beginners. It is consistent and little work, but can grow monotonous.
  - cells:
      - {es: 2. Por arco o sesión, en: 2. By arc or session}
      - es: Al cambiar de lugar, de capítulo o de sesión.
        en: With each new place, chapter or session.
      - es: Pide algo de práctica. Da una variedad que se nota al tirar.
        en: It takes some practice, and brings variety that shows in the rolls.
  - cells:
      - {es: 3. Por escena, en: 3. By scene}
      - {es: Cuando sube o baja la tensión., en: As the tension rises or falls.}
      - es: Para expertos. Logra un efecto que la descripción sola no consigue.
        en: For experts. It has an effect that description alone cannot match.
