title: {es: Diagnóstico del caos, en: Diagnosing chaos}
columns:
  - {es: El mundo es, en: The world is}
  - {es: Se nota en que, en: You can tell because}
  - {es: Caos y bandas, en: Chaos and bands}
rows:
  - cells:
      - {es: Un reloj, en: Clockwork}
      - {es: Los expertos rara vez fallan y los planes se cumplen., en: Experts seldom slip and plans hold.}
      - {es: "Bajo: bandas estrechas, y la suma si el optimismo es neutro", en: "Low: narrow bands, and the sum if optimism is neutral"}
  - cells:
      - {es: Una película, en: A film}
      - {es: Los imprevistos animan la trama sin descarrilarla., en: Upsets enliven the plot without derailing it.}
      - {es: "Medio: bandas normales", en: "Medium: normal bands"}
  - cells:
      - {es: Una locura, en: Madness}
      - {es: "Desastres y milagros se suceden, con sentido o sin él.", en: "Disasters and miracles keep coming, sensible or not."}
      - {es: "Alto: bandas más anchas y, salvo en Pesadilla, éxito con coste", en: "High: wider bands and, except on Nightmare, success at a cost"}
