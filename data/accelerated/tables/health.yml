title: {es: Los bloques de vida, en: The blocks of health}
columns:
  - {es: Bloque, en: Block}
  - {es: Casillas, en: Boxes}
  - {es: Cuando se llena, en: Once full}
rows:
  - cells:
      - {es: Primero, en: First}
      - "{=block 1}"
      - es: "Herida leve: {=+combat.wounds.first}, solo en las acciones que esa herida estorbe."
        en: "A minor wound: {=+combat.wounds.first}, only on actions that it hinders."
  - cells:
      - {es: Segundo, en: Second}
      - "{=block 2}"
      - es: >-
          Herida grave: {=+combat.wounds.second} en lugar de {=+combat.wounds.first}. No puedes
          hacer acciones complejas.
        en: >-
          A grave wound: {=+combat.wounds.second} in place of {=+combat.wounds.first}. You can take
          no complex actions.
  - cells:
      - {es: Tercero, en: Third}
      - "{=block 3}"
      - {es: Quedas fuera de combate., en: You are out of the fight.}
