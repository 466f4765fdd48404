title: {es: Consecuencias mentales, en: Mental consequences}
die: 10
columns:
  - {es: "Moderada ({=+combat.wounds.first})", en: "Moderate ({=+combat.wounds.first})"}
  - {es: "Grave ({=+combat.wounds.second})", en: "Severe ({=+combat.wounds.second})"}
rows:
  - roll: 1-2
    cells:
      - es: "Temblor: no puedes usar Sigilo ni hacer trabajos de precisión"
        en: "Tremor: you cannot use Stealth or do delicate work"
      - es: "Paranoia: no dejas que tus aliados te ayuden"
        en: "Paranoia: you will not let allies help you"
  - roll: 3-4
    cells:
      - {es: "Duda: eres incapaz de dar órdenes", en: "Doubt: you cannot take the lead"}
      - es: "Alucinaciones: solo el DJ sabe si lo que ves está ahí"
        en: "Hallucinations: only the GM knows whether what you see is there"
  - roll: 5-6
    cells:
      - es: "Flashback: en cada pelea, un recuerdo te roba el primer turno"
        en: "Flashback: a memory costs you your first turn in every fight"
      - es: "Mutismo: tienes que comunicarte por escrito"
        en: "Mutism: you can write, but not speak"
  - roll: 7-8
    cells:
      - {es: "Tartamudeo: te trabas al mentir", en: "Stammer: you trip over any lie"}
      - es: "Furia: cuando te hieren, atacas a quien tengas más cerca"
        en: "Fury: when hurt, you attack whoever is nearest"
  - roll: 9-10
    cells:
      - es: "Fijación: no atiendes más que a la amenaza que te la causó"
        en: "Fixation: you notice nothing but the threat that caused it"
      - es: "Disociación: tu cuerpo te da igual, y cuentas lo que haces en tercera persona"
        en: "Dissociation: you stop caring about your body, and narrate yourself in the third person"
