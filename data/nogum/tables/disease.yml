title: {es: Enfermedad y agotamiento, en: Disease and exhaustion}
die: 10
columns:
  - {es: Dolencia, en: Ailment}
  - {es: Remedio, en: Remedy}
rows:
  - roll: 1
    cells:
      - es: "Fiebre. Te cuesta pensar: tus tiradas de Mental llevan un −2."
        en: "Fever. Thinking is hard, and your Mental rolls take −2."
      - {es: Guardar reposo completo dos noches., en: Rest fully for two nights.}
  - roll: 2
    cells:
      - es: "Disentería. Mientras dure, el descanso no te repone."
        en: "Dysentery. While it lasts, rest restores nothing."
      - {es: Beber agua limpia y esperar tres días., en: Drink clean water and wait three days.}
  - roll: 3
    cells:
      - es: "Pies destrozados. A tu paso, el grupo tarda el doble en llegar."
        en: "Ruined feet. At your pace, the group takes twice as long to get anywhere."
      - {es: "Una cura, o que te lleven.", en: "Have them dressed, or be carried."}
  - roll: 4
    cells:
      - es: Hambre. No puedes sanar el primer bloque de tu barra Física.
        en: Hunger. You cannot heal the first block of your Physical bar.
      - {es: Comer hasta saciarte., en: Eat your fill.}
  - roll: 5
    cells:
      - es: "Frío o insolación. Saltas a la mínima, y tus tiradas de Físico llevan un −2."
        en: "Cold or sunstroke. You snap at everyone, and your Physical rolls take −2."
      - es: "Ponerte a cubierto, a la sombra o junto a una hoguera."
        en: "Get under cover, into the shade or close to a fire."
  - roll: 6
    cells:
      - es: Contagio. Quien pase la noche junto a ti amanecerá enfermo.
        en: Contagion. Whoever spends the night next to you wakes up ill.
      - es: "Dormir aparte, o esperar a que sanéis los dos."
        en: "Sleep apart, or wait until you are both well."
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
      - —
