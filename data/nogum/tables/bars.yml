title: {es: Las tres barras, en: The three bars}
columns:
  - {es: Barra, en: Bar}
  - {es: La dañan, en: Harmed by}
  - {es: Sus secuelas se curan con, en: Consequences heal with}
  - {es: Si se llena, en: Once full}
rows:
  - cells:
      - {es: "Física: salud", en: "Physical: health"}
      - {es: "Golpes, venenos, caídas", en: "Blows, poisons, falls"}
      - {es: "Reposo, cuidados médicos y tiempo", en: "Rest, medical care and time"}
      - {es: "Caes, sin sentido o sin fuerzas.", en: "You go down, senseless or helpless."}
  - cells:
      - {es: "Mental: estrés, cordura", en: "Mental: stress, sanity"}
      - es: El miedo, la humillación, la presión de los demás, el tormento psicológico
        en: Fear, humiliation, pressure from others, psychological torment
      - {es: "Terapia, compañía y reposo", en: "Therapy, company and rest"}
      - es: Una crisis, el pánico o la catatonia te sacan de la escena.
        en: Breakdown, panic or catatonia takes you out of the scene.
  - cells:
      - {es: "Espiritual: corrupción, esencia", en: "Spiritual: corruption, essence"}
      - es: Los espectros, la magia negra, traicionar tu código
        en: Spectres, black magic, betraying your code
      - {es: "Un rito, una redención o un arco entero", en: "A rite, an atonement or a whole arc"}
      - es: Si se pactó (§0.7), el DJ se queda tu personaje y hace de él un monstruo, un villano o un avatar.
        en: If that was agreed (§0.7), the GM takes over your character and makes them a monster, a villain or an avatar.
