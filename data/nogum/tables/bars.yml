title: {es: Las tres barras, en: The three bars}
columns:
  - {es: "Barra", en: "Bar"}
  - {es: "La dañan", en: "Harmed by"}
  - {es: "Sus consecuencias se curan con", en: "Consequences heal with"}
  - {es: "Si se llena", en: "When full"}
rows:
  - cells:
      - {es: "Física (salud)", en: "Physical (health)"}
      - {es: "Las lesiones y las toxinas", en: "Injuries and toxins"}
      - {es: "Tiempo, reposo y atención médica", en: "Time, rest and medical care"}
      - es: "Quedas fuera de combate, consciente o no"
        en: "You are out of the fight, conscious or not"
  - cells:
      - {es: "Mental (estrés, cordura)", en: "Mental (stress, sanity)"}
      - es: "El miedo y las agresiones sociales o psicológicas"
        en: "Fear, and social or psychological attacks"
      - es: "Terapia, descanso y el apoyo de los tuyos"
        en: "Therapy, rest and the support of friends"
      - es: "Te derrumbas y sales de la escena, pero no mueres"
        en: "You break down and leave the scene, but do not die"
  - cells:
      - {es: "Espiritual (corrupción, esencia)", en: "Spiritual (corruption, essence)"}
      - es: "Traicionar tu código moral, la magia negra y los ataques sobrenaturales"
        en: "Breaking your moral code, dark magic and supernatural attacks"
      - es: "Un arco de la historia, un rito o un acto de redención"
        en: "A story arc, a rite or an act of redemption"
      - es: "Tu personaje pasa a manos del DJ, solo si lo acordasteis antes (§0.7)"
        en: "Your character passes to the GM, but only if you agreed so beforehand (§0.7)"
