title: {es: Fallos de equipo, en: Equipment failures}
die: 10
columns:
  - {es: Avería, en: Fault}
rows:
  - roll: 1
    cells:
      - es: Un atasco, que te cuesta una acción resolver.
        en: A jam, which takes you an action to free.
  - roll: 2
    cells:
      - es: >-
          Se agota lo que lo alimenta: balas, batería o presión.
        en: >-
          Whatever feeds it runs out: bullets, battery or pressure.
  - roll: 3
    cells:
      - es: Cumple, con tal estrépito que te descubren.
        en: It does the job, so loudly that you are discovered.
  - roll: 4
    cells:
      - es: Su mejor etiqueta deja de contar mientras no pase por el taller.
        en: Its best tag stops counting until it has been mended.
  - roll: 5
    cells:
      - es: Se vuelve contra ti y te hace 1 de daño.
        en: It turns on you, for 1 damage.
  - roll: 6
    cells:
      - es: No tiene arreglo; solo sirve para el desguace.
        en: It is past repair, and fit only for salvage.
  - roll: 7
    cells:
      - es: Se pasa de potencia y afecta a algo más que a tu objetivo.
        en: It overdoes it, and affects more than your target.
  - roll: 8
    cells:
      - es: Revela una función desconocida, a gusto del DJ.
        en: It reveals an unknown function, of the GM’s choosing.
  - roll: 9-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
