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
      - es: Necesita una boca de riego cerca.
        en: It needs a hydrant nearby.
  - cells:
      - "3"
      - es: Un rompehielos capaz de partir un muelle.
        en: An icebreaker that can split a pier.
      - es: No alcanza nada que esté tierra adentro.
        en: It can reach nothing inland.
  - cells:
      - "4"
      - es: Las compuertas de un embalse que puede anegar una ciudad.
        en: The gates of a dam that could flood a city.
      - es: Los barrios altos quedan a salvo.
        en: The high districts stay dry.
  - cells:
      - "5"
      - es: Un tambor que despierta a todos los volcanes del país.
        en: A drum that wakes every volcano in the country.
      - es: No los apaga ni te protege de ellos.
        en: It neither calms them nor shields you from them.
