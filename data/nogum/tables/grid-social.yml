title:
  es: "Social: hasta dónde se nota tu presencia"
  en: "Social: how far your presence is felt"
columns:
  - {es: Nivel, en: Level}
  - {es: Quién, en: Who}
  - {es: Por qué, en: Why}
rows:
  - cells:
      - "1"
      - {es: "Una negociadora, un relaciones públicas", en: "A negotiator, a publicist"}
      - {es: Se ganan a la gente de una en una., en: They win people one at a time.}
  - cells:
      - "2"
      - {es: Un vampiro, en: A vampire}
      - es: Le basta aparecer para cautivar a todo el salón.
        en: Merely appearing captivates the whole ballroom.
  - cells:
      - "3"
      - {es: Una reina colmena, en: A hive queen}
      - es: Todo el que respira en el puerto siente lo que ella decide.
        en: Everyone who draws breath in the port feels what she chooses.
  - cells:
      - "4"
      - {es: Orfeo, en: Orpheus}
      - es: Canta, y una ciudad ama, llora o depone las armas.
        en: He sings, and a city loves, weeps or lays down its arms.
  - cells:
      - "5"
      - {es: El señor de los sueños, en: The lord of dreams}
      - es: Dicta los anhelos y las pesadillas de una nación.
        en: He dictates a nation’s longings and nightmares.
