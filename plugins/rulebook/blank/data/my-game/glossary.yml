terms:
  - id: target
    name: {es: Objetivo, en: Target}
    meaning: {es: El número que hay que igualar o superar., en: The number to match or beat.}
