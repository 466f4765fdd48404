title: {es: Los dos reglamentos, en: The two rulesets}
columns:
  - {es: Regla, en: Rule}
  - {es: Acelerado, en: Accelerated}
  - {es: Juego completo, en: Complete game}
rows:
  - cells:
      - {es: Equipo, en: Equipment}
      - es: Solo pide Acceso; llevas {=equipment.slots} objetos
        en: Needs only Access; you carry {=equipment.slots} items
      - es: Pide Acceso y se paga con puntos y Llaves
        en: Needs Access, and is paid for in points and Keys
  - cells:
      - {es: Armadura, en: Armour}
      - es: "{=+equipment.armour.light} o {=+equipment.armour.heavy} al absorber"
        en: "{=+equipment.armour.light} or {=+equipment.armour.heavy} to a soak"
      - es: Se compra, y puede absorber además una cantidad fija
        en: Is bought, and may also soak a fixed amount
  - cells:
      - {es: La Parca como poder, en: The Reaper as a power}
      - {es: Los niveles al cuadrado, en: The levels squared}
      - {es: "La mitad, redondeando hacia arriba", en: "Half of that, rounded up"}
  - cells:
      - {es: Hechizo, en: A spell}
      - {es: "{=keys.permit} Llave, etiquetas incluidas", en: "{=keys.permit} Key, tags included"}
      - {es: El permiso más sus etiquetas, en: The permit plus its tags}
  - cells:
      - {es: Horror, en: Horror}
      - es: El dado rojo y un bloque de {=boxes terror} casillas
        en: The red die, and one block of {=boxes terror} boxes
      - es: El peor dado; la vida Letal conserva los tres bloques
        en: The worse die; Lethal health keeps all three blocks
  - cells:
      - {es: Estilo con coste, en: Style at a cost}
      - {es: Se lee como un fallo, en: Reads as a failure}
      - {es: Se lee como un éxito, en: Reads as a success}
  - cells:
      - {es: Iniciativa, en: Initiative}
      - {es: El mejor bono de Destreza, en: The best Dexterity bonus}
      - {es: Eliges entre tres guardias, en: You choose among three guards}
  - cells:
      - {es: Ficha rápida, en: A quick sheet}
      - {es: Destaca en una habilidad, en: Is good at one skill}
      - {es: Destaca en un Ámbito entero, en: Is good at a whole Sphere}
