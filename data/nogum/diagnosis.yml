# The questions of 8.1, for its tables and for the tone finder.
optimism:
  ask: {es: "¿Quiénes tienen más suerte?", en: "Who has the better luck?"}
  why:
    es: La respuesta fija el optimismo y, con él, qué dado lees.
    en: The answer sets optimism, and so which die you read.
  title: {es: Diagnóstico del optimismo, en: Diagnosing optimism}
  headings:
    answer: {es: Tienen la suerte de cara, en: Luck is with}
    sign: {es: Se nota en que, en: You can tell because}
    gives: {es: Optimismo y lectura, en: Optimism and reading}
  replies:
    high:
      answer: {es: Los protagonistas, en: The protagonists}
      sign: {es: Las casualidades los sacan de apuros., en: Coincidences get them out of trouble.}
      gives: {es: "Alto: el dado mayor", en: "High: the higher die"}
    neutral:
      answer: {es: Todos por igual, en: Neither side}
      sign:
        es: Lo que consiguen depende solo de lo que hacen.
        en: What they get depends only on what they do.
      gives:
        es: "Neutro: el dado rojo, o la suma si el caos es bajo"
        en: "Neutral: the red die, or the sum if chaos is low"
    low:
      answer: {es: Sus rivales, en: The opposition}
      sign:
        es: Los protagonistas ya cuentan con tener mala suerte.
        en: The protagonists have come to expect bad luck.
      gives: {es: "Bajo: el dado menor", en: "Low: the lower die"}
chaos:
  ask: {es: "¿Cómo de frecuentes son las sorpresas?", en: "How common are surprises?"}
  why:
    es: La respuesta fija el caos y, con él, las [bandas](term:band).
    en: The answer sets chaos, and so the [bands](term:band).
  title: {es: Diagnóstico del caos, en: Diagnosing chaos}
  headings:
    answer: {es: Las sorpresas son, en: Surprises are}
    sign: {es: Se nota en que, en: You can tell because}
    gives: {es: Caos y bandas, en: Chaos and bands}
  replies:
    low:
      answer: {es: Escasas, en: Rare}
      sign:
        es: Puedes fiarte de un buen plan y de quien sabe su oficio.
        en: You can rely on a good plan and a trained hand.
      gives:
        es: "Bajo: bandas estrechas, y la suma si el optimismo es neutro"
        en: "Low: narrow bands, and the sum if optimism is neutral"
    medium:
      answer: {es: Ocasionales, en: Occasional}
      sign:
        es: Hay imprevistos, pero la historia no pierde el rumbo.
        en: Upsets happen, but the story holds its course.
      gives: {es: "Medio: bandas normales", en: "Medium: normal bands"}
    high:
      answer: {es: Constantes, en: Constant}
      sign:
        es: Se suceden triunfos y desastres, sean creíbles o no.
        en: Triumphs and disasters keep coming, believable or not.
      gives:
        es: "Alto: bandas más anchas y, salvo en Pesadilla, éxito con coste"
        en: "High: wider bands and, except on Nightmare, success at a cost"
