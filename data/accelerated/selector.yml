# The mission selector (1). The first question of each list breaks a tie.
questions:
  optimism:
    - ask: {es: "En igualdad de fuerzas, ¿quién lleva ventaja?", en: "In an even match, who has the edge?"}
      little: {es: La amenaza, en: The threat}
      normal: {es: Nadie, en: Neither side}
      lots: {es: Los personajes, en: The characters}
    - ask: {es: "¿Qué les espera en el último capítulo?", en: "What does the last chapter hold?"}
      little: {es: "Seguir vivos, con suerte", en: "Staying alive, with luck"}
      normal: {es: Lo que se hayan ganado, en: Whatever they have earned}
      lots: {es: El triunfo, en: Triumph}
    - ask: {es: "¿De dónde vienen los reveses?", en: "Where do setbacks come from?"}
      little: {es: De rivales hábiles e implacables, en: "Able, ruthless opponents"}
      normal: {es: Del azar de cada día, en: Everyday chance}
      lots: {es: "Apenas hay, y tienen arreglo", en: "There are few, and they can be put right"}
  chaos:
    - ask: {es: "¿Qué excepciones admite la física?", en: "What exceptions does physics allow?"}
      little: {es: Ninguna, en: None}
      normal: {es: Las que pida el drama, en: Those that the drama calls for}
      lots: {es: "Muchas, y sin avisar", en: "Plenty, with no warning"}
    - ask: {es: "¿Cada cuánto pasa algo absurdo?", en: "How often does something absurd happen?"}
      little: {es: Nunca, en: Never}
      normal: {es: De vez en cuando, en: Now and then}
      lots: {es: A todas horas, en: All the time}
    - ask: {es: "¿Cuánto puede fiarse un experto de su oficio?", en: "How far can an expert trust their craft?"}
      little: {es: Por completo, en: Completely}
      normal: {es: Bastante, en: For the most part}
      lots: {es: Hasta acertar sale caro, en: Even success is costly}
modes:                    # by optimism, then by chaos
  lots: {little: optimistic, normal: optimistic, lots: optimistic}
  normal: {little: neutral, normal: neutral, lots: chaos}
  little: {little: terror, normal: terror, lots: terror}
