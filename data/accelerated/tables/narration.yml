title: {es: Frases para el DJ, en: Lines for the GM}
columns:
  - {es: En las reglas, en: In the rules}
  - {es: Tú dices, en: You say}
rows:
  - cells:
      - {es: No hace falta tirar, en: No roll is needed}
      - es: «Ensillas la yegua y a mediodía estás en el molino».
        en: “You saddle the mare, and by noon you’re at the mill.”
  - cells:
      - {es: Pifia, en: Fumble}
      - es: >-
          «La condesa sonríe: el primo por el que te haces pasar es su marido». Busca un giro que dé
          juego, sin quedarte en la burla.
        en: >-
          “The countess smiles: the cousin you claim to be is her husband.” Look for a twist, not
          just an embarrassment.
  - cells:
      - {es: Éxito con coste, en: Success at a cost}
      - es: «El mensaje sale con lo último que quedaba de batería».
        en: “The message goes out on the very last of the battery.”
  - cells:
      - {es: "Nivel superior, sin Llave", en: "A higher level, and no Key"}
      - es: «El hacha rebota en la estatua, que ni siquiera vuelve la cabeza».
        en: “Your axe bounces off the statue, which doesn’t even turn its head.”
  - cells:
      - {es: Existe una Llave, en: There is a Key to be had}
      - es: «En su ronda siempre evita el taller del escultor. Por algo será».
        en: “On its rounds it always avoids the sculptor’s workshop. There must be a reason.”
  - cells:
      - {es: Nivel inferior (Estilo), en: A lower level (Style)}
      - es: «A estos les tiemblan las lanzas. Tira, a ver cuánto te luces».
        en: “Their spears are shaking. Roll, and let’s see how good you look.”
  - cells:
      - {es: "Abs: Nula", en: "Soak: None"}
      - es: «El gas se te cuela por las rendijas del yelmo».
        en: “The gas seeps in through the slits of your helmet.”
  - cells:
      - {es: "Esq: Nula", en: "Dodge: None"}
      - es: «Cuando ves el fogonazo, la bala ya ha llegado. A dos pasos tienes un pilar».
        en: “By the time you see the flash, the bullet has landed. There’s a pillar two steps away.”
  - cells:
      - es: Ataque crítico ({=+combat.critical_damage} al daño)
        en: A critical hit ({=+combat.critical_damage} damage)
      - es: «Baja el escudo un instante, y el golpe lo levanta del suelo».
        en: “His shield dips for a moment, and the blow lifts him off his feet.”
  - cells:
      - es: Primer bloque lleno ({=+combat.wounds.first})
        en: First block full ({=+combat.wounds.first})
      - es: «Notas un pinchazo cada vez que levantas el brazo».
        en: “You feel a twinge whenever you raise that arm.”
  - cells:
      - es: Segundo bloque lleno ({=+combat.wounds.second})
        en: Second block full ({=+combat.wounds.second})
      - es: «Te falta el aire, y solo te tienes en pie agarrado a la barandilla».
        en: “You can’t get your breath, and only the railing is holding you up.”
  - cells:
      - {es: Fuera de combate, en: Out of the fight}
      - es: >-
          «Se te doblan las rodillas y sueltas la espada». Más tarde, cuenta qué ha sido de él.
        en: >-
          “Your knees fold, and the sword slips from your hand.” Later, tell what became of
          them.
  - cells:
      - {es: Modo Neutro, en: Neutral mode}
      - es: «Es día de mercado. Cada cual va a lo suyo y nadie se fija en vosotros».
        en: “It’s market day. People go about their business, and pay you no mind.”
  - cells:
      - {es: Modo Terror, en: Terror mode}
      - es: «La cena sigue caliente en la mesa. Todas las sillas miran a la pared».
        en: “Supper is still warm on the table. Every chair faces the wall.”
  - cells:
      - {es: Modo Optimista, en: Optimistic mode}
      - es: «Amanece despejado, y en el muelle ya brindan por vuestro regreso».
        en: “The day dawns clear, and on the quay they are already toasting your return.”
