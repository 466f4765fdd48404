title:
  es: Llaves de Arcano
  en: Arcane Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Su límite, en: Its limit}
rows:
  - cells:
      - "2"
      - es: Una vela que quita la fiebre a todos los enfermos de una sala.
        en: A candle that lifts the fever from everyone in a ward.
      - es: No cierra heridas ni suelda huesos.
        en: It closes no wounds and sets no bones.
  - cells:
      - "3"
      - es: Una tiza que cierra un edificio a los espíritus.
        en: A stick of chalk that seals a building against spirits.
      - es: Los vivos entran como siempre.
        en: The living walk in as usual.
  - cells:
      - "4"
      - es: Un pozo que muestra cualquier objeto perdido en la ciudad.
        en: A well that shows anything lost in the city.
      - es: Te lo enseña, pero no te lo trae.
        en: It shows you the thing, but will not fetch it.
  - cells:
      - "5"
      - es: Un cántaro que vuelve potable toda el agua de un país.
        en: A pitcher that makes all a country’s water fit to drink.
      - es: No sirve de nada en una sequía.
        en: It is no use in a drought.
