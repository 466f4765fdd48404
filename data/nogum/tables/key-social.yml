title:
  es: Llaves de Social
  en: Social Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Su límite, en: Its limit}
rows:
  - cells:
      - "2"
      - es: Un vozarrón que hace callar a toda una taberna.
        en: A bellow that silences a whole tavern.
      - es: Se callan, pero no te dan la razón.
        en: They fall quiet, but need not agree with you.
  - cells:
      - "3"
      - es: El prestigio sindical con que paras una fábrica de miles de obreros.
        en: The standing in the union to halt a factory of thousands.
      - es: Solo te sigue la plantilla.
        en: Only the workforce follows you.
  - cells:
      - "4"
      - es: Una fama de santa que saca a la ciudad en procesión.
        en: A name for holiness that brings the city out in procession.
      - es: Rezarán contigo, pero no lucharán por ti.
        en: They will pray with you, but not fight for you.
  - cells:
      - "5"
      - es: Un gusto que dicta la moda de todo un país.
        en: Taste that sets a whole country’s fashions.
      - es: Solo mandas en lo que se ponen.
        en: You rule only what they wear.
