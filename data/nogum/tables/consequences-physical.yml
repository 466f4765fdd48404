title: {es: Consecuencias físicas, en: Physical consequences}
die: 10
columns:
  - {es: "Moderada ({=+combat.wounds.first})", en: "Moderate ({=+combat.wounds.first})"}
  - {es: "Grave ({=+combat.wounds.second})", en: "Severe ({=+combat.wounds.second})"}
rows:
  - roll: 1-2
    cells:
      - es: "Ojo hinchado: te cuesta percibir lo que te rodea"
        en: "Swollen eye: you struggle to notice things"
      - es: "Hemorragia arterial: hay tres turnos para cortarla"
        en: "Arterial bleeding: there are three turns to stop it"
  - roll: 3-4
    cells:
      - es: "Mano rota: no puedes hacer nada que pida las dos"
        en: "Broken hand: you can do nothing that takes both"
      - es: "Pierna inútil: pierdes todo tu movimiento"
        en: "Useless leg: you lose all your movement"
  - roll: 5-6
    cells:
      - es: "Costillas fisuradas: el dolor te impide gritar y correr"
        en: "Cracked ribs: it hurts too much to shout or run"
      - es: "Brazo colgando: tienes que apañarte con el otro"
        en: "Hanging arm: you must manage with the other"
  - roll: 7-8
    cells:
      - es: "Tobillo torcido: te quedas con medio movimiento"
        en: "Twisted ankle: you are at half movement"
      - es: "Pulmón perforado: el aire te da para una frase en cada turno"
        en: "Punctured lung: you have breath for one sentence each turn"
  - roll: 9-10
    cells:
      - es: "Sordera de un oído: no sabes de dónde vienen los ruidos"
        en: "Deaf in one ear: you cannot tell where sounds come from"
      - es: "Conmoción: confundes qué pasó antes y qué después"
        en: "Concussion: you muddle what happened when"
