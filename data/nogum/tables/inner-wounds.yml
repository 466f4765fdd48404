title: {es: Las heridas que no sangran, en: Wounds that do not bleed}
columns:
  - {es: "Estado", en: "State"}
  - "Mental"
  - {es: "Espiritual", en: "Spiritual"}
rows:
  - cells:
      - {es: "Sano: sin penalización", en: "Healthy: no penalty"}
      - es: "Algo de tensión que interpretar: te muerdes las uñas"
        en: "A little strain to roleplay: you bite your nails"
      - es: "Algo de desazón que interpretar: todo te sabe a ceniza"
        en: "A little unease to roleplay: your food tastes of ash"
  - cells:
      - es: "Herido: un bloque ({=+combat.wounds.first})"
        en: "Wounded: one block ({=+combat.wounds.first})"
      - es: "Rehúyes lo que te hirió. La penalización afecta a lo que exija serenidad"
        en: "You avoid what hurt you. The penalty applies to anything that takes composure"
      - es: "Tus poderes se tuercen y lo sagrado te repele. Inquietas a la gente, y un entendido sabe por qué"
        en: "Your powers warp and holy things repel you. You unsettle people, and an expert can tell why"
  - cells:
      - es: "Crítico: dos bloques ({=+combat.wounds.second})"
        en: "Critical: two blocks ({=+combat.wounds.second})"
      - es: "Fallas las acciones complejas. Te hundes o desconfías de todos: rechazas la ayuda o confundes amigos y enemigos"
        en: "Complex actions fail. You collapse or turn paranoid, refusing help or mistaking friends for threats"
      - es: "O tus poderes cuestan el doble, o el DJ decide una de tus acciones en cada escena"
        en: "Either your powers cost double, or the GM decides one of your actions in each scene"
