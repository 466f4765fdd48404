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
      - es: Solo aprendéis una tarjeta. Si os cansa, probad la velocidad 2.
        en: You have only one card to learn. If it palls, try speed 2.
  - cells:
      - {es: 2. Por arco o sesión, en: 2. By arc or session}
      - es: Al cambiar de lugar, de capítulo o de sesión.
        en: With each new place, chapter or session.
      - es: Puedes preparar el cambio en casa, cuando ya tengáis algo de práctica.
        en: You can plan the change at home, once you have all had some practice.
  - cells:
      - {es: 3. Por escena, en: 3. By scene}
      - {es: Cuando sube o baja la tensión., en: As the tension rises or falls.}
      - es: Decides sobre la marcha, así que debes conocer bien las tarjetas.
        en: You decide on the spot, so you need to know the cards well.
