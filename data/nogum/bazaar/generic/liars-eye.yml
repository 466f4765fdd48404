name: {es: Ojo del mentiroso, en: Liar’s eye}
group: artefacts
category: artefact
effects:
  - kind: bonus
    amount: 1
    for: {es: "Empatía, para detectar mentiras", en: "Empathy, for spotting lies"}
price: {points: 1, keys: 0}
notes:
  es: >-
    Notas si alguien te está mintiendo. Parece un poder, pero no es más que Empatía, y por eso se
    paga con puntos y no con Llaves.
  en: >-
    You can tell if someone is lying to you. It looks like a power but is only Empathy, which is why
    it costs points rather than Keys.
