title: {es: Corrupción (fantasía oscura), en: Corruption (dark fantasy)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - {es: Perros y caballos se apartan a tu paso., en: Dogs and horses shy away as you pass.}
  - roll: 2
    cells:
      - es: Una parte de ti toma un tono que no tenía.
        en: Part of you takes on a hue that it never had.
  - roll: 3
    cells:
      - {es: Estás a disgusto cerca de lo sagrado., en: You are ill at ease near anything sacred.}
  - roll: 4
    cells:
      - {es: De noche te visitan sueños ajenos., en: Another’s dreams visit you at night.}
  - roll: 5
    cells:
      - es: En cada escena, uno de tus poderes se desvía una vez.
        en: In every scene, one use of your power goes astray.
  - roll: 6
    cells:
      - es: Un desconocido te mira y sabe lo que tienes.
        en: A stranger looks at you and knows what ails you.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
