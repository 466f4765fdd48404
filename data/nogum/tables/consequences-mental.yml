title: {es: Consecuencias mentales, en: Mental consequences}
die: 10
columns:
  - {es: "Moderada ({=+combat.wounds.first})", en: "Moderate ({=+combat.wounds.first})"}
  - {es: "Grave ({=+combat.wounds.second})", en: "Severe ({=+combat.wounds.second})"}
rows:
  - roll: 1-2
    cells:
      - es: "Temblor: adiós al Sigilo y al trabajo delicado."
        en: "Tremor: Stealth and delicate work are out."
      - es: "Paranoia: rechazas a quien quiere ayudarte."
        en: "Paranoia: you turn away those who would help."
  - roll: 3-4
    cells:
      - {es: "Duda: eres incapaz de dirigir a nadie.", en: "Doubt: taking charge is beyond you."}
      - es: "Alucinaciones: solo el DJ sabe qué es real."
        en: "Hallucinations: only the GM knows what is real."
  - roll: 5-6
    cells:
      - es: "Flashback: en toda pelea, tu turno inicial se va en recordar."
        en: "Flashback: in any fight, your opening turn goes on remembering."
      - {es: "Mutismo: te comunicas por escrito.", en: "Mutism: you communicate in writing."}
  - roll: 7-8
    cells:
      - {es: "Tartamudeo: las mentiras se te atascan.", en: "Stammer: lies stick in your throat."}
      - es: "Furia: cuando te hacen daño, cargas contra lo que tengas al lado."
        en: "Fury: when hurt, you go for the closest target."
  - roll: 9-10
    cells:
      - es: "Fijación: aquello que te quebró te tapa cualquier otro peligro."
        en: "Fixation: what broke you blinds you to every other danger."
      - es: "Disociación: tu cuerpo te da igual y hablas de ti como de otro."
        en: "Dissociation: you care nothing for your body, and speak of yourself as someone else."
