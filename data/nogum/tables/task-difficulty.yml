title:
  es: La dificultad
  en: Difficulty
columns:
  - {es: Dificultad, en: Difficulty}
  - {es: Modificador, en: Modifier}
  - {es: Cuándo, en: When}
rows:
  - cells:
      - {es: Fácil, en: Easy}
      - "{=+roll.difficulties.easy}"
      - es: "Algo de todos los días, hecho con el agua al cuello: arrancar el coche mientras llegan."
        en: "An everyday job done under pressure: starting the car as they close in."
  - cells:
      - {es: Estándar, en: Standard}
      - "{=roll.difficulties.standard}"
      - es: "Lo normal si nadie dice otra cosa: acertar a un blanco que corre, entrar en la red de una tienda."
        en: "The norm unless someone says otherwise: hitting a running target, cracking a shop’s network."
  - cells:
      - {es: Difícil, en: Hard}
      - "{=+roll.difficulties.hard}"
      - es: "Trabajo para un profesional: acertar entre los ojos, operar un corazón."
        en: "Work for a professional: a shot between the eyes, a heart operation."
  - cells:
      - {es: Heroico, en: Heroic}
      - "{=+roll.difficulties.heroic}"
      - es: Casi imposible para una persona corriente si no junta varias ayudas.
        en: All but impossible for an ordinary person without several things in their favour.
