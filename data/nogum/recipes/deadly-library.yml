number: 12
name: {es: La biblioteca mortal, en: The Deadly Library}
genre: {es: Pulpos antediluvianos, en: Antediluvian octopuses}
world:
  es: >-
    Gente corriente investiga un horror cósmico y tiene la desgracia de encontrar respuestas.
  en: >-
    Ordinary people look into a cosmic horror, and have the bad luck to find answers.
card: anguish
other_cards:
  - card: nightmare
    when:
      es: >-
        para una sesión suelta en la que la locura llega al límite
      en: >-
        for a one-off session with madness at its peak
modules: [inverse-mystic-grid]
tables: [madness, lost-sanity]
settings: [antediluvian]
items: [cursed-book, arcane-sigil, 38-revolver]
ceiling: {physical: 1, mental: 1, social: 1, technical: 1, arcane: 1}
play:
  - es: >-
      Se trata de salir vivos y cuerdos. Ver un horror hace {=chest.horror_damage} de Daño Mental
      con Esq: Nula, y [lo que averiguas también daña](module:inverse-mystic-grid). Fallar una
      tirada de investigación no detiene las pesquisas, pero trae más locura. Solo una Llave os da
      tirada contra un dios, cuya escala es cósmica (nivel 6, §3.7).
    en: >-
      The aim is to come out alive and sane. Seeing a horror deals {=chest.horror_damage} Mental
      Damage with Dodge: None, and [what you learn harms you too](module:inverse-mystic-grid). A
      failed investigation roll does not halt the enquiry, but it brings more madness. Only a Key
      earns you a roll against a god, whose scale is cosmic (level 6, §3.7).
  - es: >-
      Ninguna otra receta tiene Angustia como tarjeta principal. El optimismo es bajísimo y el bono
      pesa mucho: aciertas el {=odds anguish -2 works} de las veces con −2 y el
      {=odds anguish +4 works} con +4 (§B).
    en: >-
      No other recipe has Anguish as its main card. Optimism is very low and your bonus counts for a
      great deal: you succeed {=odds anguish -2 works} of the time at −2 and
      {=odds anguish +4 works} at +4 (§B).
growth:
  - es: >-
      Solo creceréis en Llaves (§4.1). Las de influencia sirven entre mortales, pero no ante un
      dios.
    en: >-
      You will grow only in Keys (§4.1). Those for influence work among mortals, but not on a god.
example:
  es: >-
    El doctor Almeida falla al buscar en el registro parroquial. Encuentra igualmente la partida de
    bautismo, pero tras pasar la noche entre páginas que respiran, y marca Daño Mental.
  en: >-
    Dr Almeida fails his search of the parish register. He finds the baptism entry all the same, but
    only after a night among pages that breathe, and he marks Mental Damage.
