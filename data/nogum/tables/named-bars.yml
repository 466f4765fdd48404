title: {es: De qué barra depende cada nombre, en: The bar behind each name}
columns:
  - {es: Nombre, en: Name}
  - {es: Género, en: Genre}
  - {es: Barra, en: Bar}
  - {es: Motivo, en: Reason}
rows:
  - cells:
      - es: Cordura, Estrés
        en: Sanity, Stress
      - es: Terror, guerra, cautiverio
        en: Horror, war, captivity
      - Mental
      - {es: Todo ocurre en tu mente., en: It all happens in your mind.}
  - cells:
      - es: Empatía, Ciberpsicosis
        en: Empathy, Cyberpsychosis
      - {es: Ciberpunk, en: Cyberpunk}
      - Mental
      - es: Los demás se te vuelven extraños, sin que nada te posea.
        en: Others become strangers, though nothing possesses you.
  - cells:
      - {es: Identidad, en: Identity}
      - {es: Mentes digitales, en: Digital minds}
      - Mental
      - es: De cuerpo en cuerpo, olvidas quién eras.
        en: From body to body, you forget who you were.
  - cells:
      - es: Honor, Reputación
        en: Honour, Reputation
      - es: Samuráis, cortes, súpers
        en: Samurai, courts, supers
      - Mental
      - es: La opinión es ajena; la herida, tuya.
        en: The opinion is theirs; the wound is yours.
  - cells:
      - es: Sed, Sangre
        en: Thirst, Blood
      - {es: Gótico, en: Gothic}
      - Mental
      - es: Mide una adicción, no una reserva. La Bestia va aparte.
        en: It measures an addiction, not a reserve. The Beast is separate.
  - cells:
      - es: Humanidad, la Bestia
        en: Humanity, the Beast
      - es: Gótico, licántropos
        en: Gothic, werewolves
      - {es: Espiritual, en: Spiritual}
      - es: Compartes cuerpo con algo que quiere mandar.
        en: You share your body with something that wants control.
  - cells:
      - {es: Corrupción, en: Corruption}
      - es: Fantasía oscura, magia con precio
        en: Dark fantasy, costly magic
      - {es: Espiritual, en: Spiritual}
      - {es: Una fuerza ajena arraiga en ti., en: An outside force takes root in you.}
  - cells:
      - {es: Sombra, en: Shadow}
      - {es: Viaje melancólico, en: Wistful journeys}
      - {es: Espiritual, en: Spiritual}
      - {es: El mal te abruma incluso de lejos., en: Evil oppresses you even from afar.}
  - cells:
      - es: Fatiga, Suministros
        en: Fatigue, Supplies
      - es: Viaje, supervivencia
        en: Travel, survival
      - {es: Física, en: Physical}
      - {es: La marcha consume el cuerpo., en: The march uses up the body.}
