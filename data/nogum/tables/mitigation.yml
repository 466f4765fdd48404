title: {es: Mitigación, en: Mitigation}
columns:
  - {es: Resultado de la defensa, en: Defence result}
  - {es: Daño, en: Damage}
rows:
  - cells:
      - {es: Empata con el ataque o lo supera, en: "Ties with the attack, or beats it"}
      - {es: Nada, en: None}
  - cells:
      - es: Sale, con coste o sin él, pero el ataque quedó más arriba
        en: Works, at a cost or not, but the attack ranks higher
      - es: El del golpe −{=combat.partial_reduction}
        en: The blow’s, −{=combat.partial_reduction}
  - cells:
      - {es: "Fallo, o no hay defensa posible", en: "Failure, or no defence allowed"}
      - {es: Entero, en: All of it}
  - cells:
      - {es: Pifia, en: Fumble}
      - es: Entero {=+combat.fumble_damage}, acumulable con el crítico del atacante
        en: All of it {=+combat.fumble_damage}, on top of any attacking critical
