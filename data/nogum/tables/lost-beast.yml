title: {es: La Bestia (gótico), en: The Beast (gothic)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - {es: En el espejo te mueves con retraso., en: In the mirror you move a moment late.}
  - roll: 2
    cells:
      - es: Hay un emblema que no puedes ni mirar.
        en: There is an emblem that you cannot even look at.
  - roll: 3
    cells:
      - {es: Cada vez te dura menos la saciedad., en: You stay sated for less and less time.}
  - roll: 4
    cells:
      - es: Se te olvida un hábito de los vivos, como dormir o tomar aire.
        en: You drop a habit of the living, such as sleep or drawing breath.
  - roll: 5
    cells:
      - es: Un ser querido retrocede cuando te acercas.
        en: A loved one flinches when you come near.
  - roll: 6
    cells:
      - {es: Has bautizado a tu inquilino., en: You have christened your lodger.}
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
