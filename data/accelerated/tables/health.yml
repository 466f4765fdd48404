title: {es: Los bloques de vida, en: The blocks of health}
columns:
  - {es: Bloque, en: Block}
  - {es: Casillas, en: Boxes}
  - {es: Cuando se llena, en: Once full}
rows:
  - cells:
      - {es: Primero, en: First}
      - "{=block 1}"
      - es: "{=+combat.wounds.first} en aquello que la lesión dificulte. Una ceja partida, una muñeca torcida."
        en: "{=+combat.wounds.first} to whatever the injury hampers. A split brow, a sprained wrist."
  - cells:
      - {es: Segundo, en: Second}
      - "{=block 2}"
      - es: "{=+combat.wounds.second} en lugar de {=+combat.wounds.first}, y ya no puedes hacer nada complejo. Un fémur roto, un tajo que no cierra."
        en: "{=+combat.wounds.second} instead of {=+combat.wounds.first}, and nothing complex is possible. A broken thigh, a gash that will not close."
  - cells:
      - {es: Tercero, en: Third}
      - "{=block 3}"
      - {es: Quedas fuera de combate., en: You are out of the fight.}
