title:
  es: Llaves de Físico
  en: Physical Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Su límite, en: Its limit}
rows:
  - cells:
      - "2"
      - es: Un cañón de agua que despeja una sala.
        en: A water cannon that clears a room.
      - es: A ti te tumban igual que a cualquiera.
        en: You are as easy to knock down as anyone.
  - cells:
      - "3"
      - es: Un rompehielos capaz de partir un muelle.
        en: An icebreaker that can split a pier.
      - es: El nivel es del barco. Al timón, sigues en el 1.
        en: The level is the ship’s. At the helm, you are still level 1.
  - cells:
      - "4"
      - es: Las compuertas de un embalse que puede anegar una ciudad.
        en: The gates of a dam that could flood a city.
      - es: Solo inundan, y solo río abajo.
        en: They only flood, and only downstream.
  - cells:
      - "5"
      - es: Un tambor que despierta a todos los volcanes del país.
        en: A drum that wakes every volcano in the country.
      - es: No los apaga ni te protege de ellos.
        en: It neither calms them nor shields you from them.
