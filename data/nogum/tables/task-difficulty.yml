title:
  es: La dificultad
  en: Difficulty
columns:
  - es: Dificultad
    en: Difficulty
  - es: Modificador
    en: Modifier
  - es: Cuándo
    en: When
rows:
  - cells:
      - es: Fácil
        en: Easy
      - "{=+roll.difficulties.easy}"
      - es: "Algo rutinario, pero bajo presión: ensillar un caballo mientras arde el establo."
        en: "Routine, but under pressure: saddling a horse while the stable burns."
  - cells:
      - es: Estándar
        en: Standard
      - "{=roll.difficulties.standard}"
      - es: "El reto habitual: colarte en una boda sin invitación."
        en: "The usual challenge: talking your way into a wedding."
  - cells:
      - es: Difícil
        en: Hard
      - "{=+roll.difficulties.hard}"
      - es: "Hace falta un profesional: entrar a puerto con temporal."
        en: "It takes a professional: bringing a boat into harbour in a gale."
  - cells:
      - es: Heroico
        en: Heroic
      - "{=+roll.difficulties.heroic}"
      - es: >-
          Improbable sin acumular bonos: escalar de noche una cascada helada.
        en: >-
          Unlikely without stacking bonuses: climbing a frozen waterfall at night.
