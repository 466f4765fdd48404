# The questions of 8.1, for its tables and for the tone finder.
optimism:
  ask: {es: "¿A quién favorece el mundo?", en: "Whom does the world favour?"}
  why:
    es: De ahí sale el optimismo y, con él, el dado que se lee.
    en: That gives you the optimism, and with it the die to read.
  title: {es: Diagnóstico del optimismo, en: Diagnosing optimism}
  headings:
    answer: {es: Favorece a, en: It favours}
    sign: {es: Se nota en que, en: You can tell because}
    gives: {es: Optimismo y lectura, en: Optimism and reading}
  replies:
    high:
      answer: {es: Los protagonistas, en: The protagonists}
      sign:
        es: La cuerda aguanta justo hasta que cruza el último.
        en: The rope holds just until the last one is across.
      gives: {es: "Alto: el dado mayor", en: "High: the higher die"}
    neutral:
      answer: {es: Nadie, en: Nobody}
      sign:
        es: La cuerda aguanta si estaba bien atada.
        en: The rope holds if it was properly tied.
      gives:
        es: "Neutro: el dado rojo, o la suma si el caos es bajo"
        en: "Neutral: the red die, or the sum if chaos is low"
    low:
      answer: {es: Sus enemigos, en: Their enemies}
      sign:
        es: La cuerda lleva años podrida.
        en: The rope has been rotten for years.
      gives: {es: "Bajo: el dado menor", en: "Low: the lower die"}
chaos:
  ask: {es: "¿Cuánto puedes fiarte de sus leyes?", en: "How far can its laws be trusted?"}
  why:
    es: De ahí sale el caos y, con él, las [bandas](term:band).
    en: That gives you the chaos, and with it the [bands](term:band).
  title: {es: Diagnóstico del caos, en: Diagnosing chaos}
  headings:
    answer: {es: El mundo es, en: The world is}
    sign: {es: Se nota en que, en: You can tell because}
    gives: {es: Caos y bandas, en: Chaos and bands}
  replies:
    low:
      answer: {es: Un reloj, en: Clockwork}
      sign:
        es: Los expertos rara vez fallan y los planes se cumplen.
        en: Experts seldom slip and plans hold.
      gives:
        es: "Bajo: bandas estrechas, y la suma si el optimismo es neutro"
        en: "Low: narrow bands, and the sum if optimism is neutral"
    medium:
      answer: {es: Una película, en: A film}
      sign:
        es: Los imprevistos animan la trama sin descarrilarla.
        en: Upsets enliven the plot without derailing it.
      gives: {es: "Medio: bandas normales", en: "Medium: normal bands"}
    high:
      answer: {es: Una locura, en: Madness}
      sign:
        es: Desastres y milagros se suceden, con sentido o sin él.
        en: Disasters and miracles keep coming, sensible or not.
      gives:
        es: "Alto: bandas más anchas y, salvo en Pesadilla, éxito con coste"
        en: "High: wider bands and, except on Nightmare, success at a cost"
