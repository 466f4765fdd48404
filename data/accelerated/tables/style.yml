title: {es: Cómo ganas, en: How you win}
columns:
  - {es: Resultado, en: Result}
  - {es: Tu victoria es, en: Your win is}
rows:
  - cells:
      - {es: Pifia, en: Fumble}
      - es: "Bochornosa: cae porque le has tropezado encima."
        en: "Embarrassing: they fall because you tripped over them."
  - cells:
      - {es: "Fallo, o éxito con coste", en: "Failure, or success at a cost"}
      - {es: "Chapucera: a empujones y sin aliento.", en: "Scrappy: all shoving and panting."}
  - cells:
      - {es: Éxito, en: Success}
      - {es: Limpia y vistosa., en: Clean and showy.}
  - cells:
      - {es: Crítico, en: Critical}
      - {es: "De leyenda: caen varios a la vez.", en: "The stuff of legend: several fall at once."}
