title: {es: Consecuencias físicas, en: Physical consequences}
die: 10
columns:
  - {es: "Moderada ({=+combat.wounds.first})", en: "Moderate ({=+combat.wounds.first})"}
  - {es: "Grave ({=+combat.wounds.second})", en: "Severe ({=+combat.wounds.second})"}
rows:
  - roll: 1-2
    cells:
      - {es: "Ojo hinchado: percibes mal.", en: "Swollen eye: you miss things."}
      - es: "Hemorragia arterial: te quedan tres turnos."
        en: "Arterial bleeding: you have three turns."
  - roll: 3-4
    cells:
      - es: "Mano rota: olvida lo que necesite las dos."
        en: "Broken hand: forget whatever takes both."
      - {es: "Pierna inútil: no te desplazas.", en: "Useless leg: you cannot move about."}
  - roll: 5-6
    cells:
      - es: "Costillas fisuradas: ni carreras ni gritos."
        en: "Cracked ribs: you can neither run nor shout."
      - es: "Brazo colgando: solo cuentas con el otro."
        en: "Hanging arm: only the other one works."
  - roll: 7-8
    cells:
      - {es: "Tobillo torcido: avanzas la mitad.", en: "Twisted ankle: you cover half the ground."}
      - es: "Pulmón perforado: el aire te da para una frase cada turno."
        en: "Punctured lung: breath for a single sentence each turn."
  - roll: 9-10
    cells:
      - es: "Sordera de un oído: no sabes de dónde vienen los ruidos."
        en: "Deaf in one ear: you cannot place sounds."
      - es: "Conmoción: se te mezclan el antes y el después."
        en: "Concussion: before and after get muddled."
