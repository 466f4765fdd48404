title: {es: Lo que consigue la defensa, en: What the defence achieves}
columns:
  - {es: Tu defensa, en: Your defence}
  - {es: Recibes, en: You take}
rows:
  - cells:
      - {es: Iguala o supera el ataque, en: Matches or beats the attack}
      - {es: Ningún daño, en: No damage}
  - cells:
      - es: Queda por debajo, pero es un éxito, con o sin coste
        en: Ranks lower, but is a success, with or without a cost
      - {es: "{=combat.partial_reduction} menos", en: "{=combat.partial_reduction} less"}
  - cells:
      - {es: "Falla, o el arma no te deja tirarla", en: "Fails, or the weapon allows none"}
      - {es: Todo el daño, en: The full damage}
  - cells:
      - {es: Es una pifia, en: Is a fumble}
      - {es: "{=combat.fumble_damage} más", en: "{=combat.fumble_damage} more"}
