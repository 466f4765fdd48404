title:
  es: Llaves del Social
  en: Social Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Dónde se acaba, en: Where it stops}
rows:
  - cells:
      - "2"
      - {es: Un gran discurso se gana al consejo., en: A great speech wins the board.}
      - {es: Vale para esa reunión., en: It is good for that meeting.}
  - cells:
      - "3"
      - {es: Una estrella del rock convoca a miles., en: A rock star summons thousands.}
      - es: A quien no la conoce, le da igual.
        en: Those who have never heard of her do not care.
  - cells:
      - "4"
      - es: Un canal de televisión impone su relato a la ciudad.
        en: A television channel sets the city’s story.
      - {es: Solo difunde ese relato., en: That story is all it spreads.}
  - cells:
      - "5"
      - {es: Una proclama pone en marcha a un país., en: A proclamation sets a country marching.}
      - {es: Con otra causa no funcionaría., en: It would not work for another cause.}
