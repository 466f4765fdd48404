number: 12
name: {es: La biblioteca mortal, en: The Deadly Library}
genre: {es: Pulpos antediluvianos, en: Antediluvian octopuses}
world:
  es: >-
    Eruditos de salud delicada tiran de un hilo que acaba en seres para los que la humanidad no
    cuenta.
  en: Scholars in delicate health pull at a thread that ends in beings to whom humanity is nothing.
card: anguish
other_cards:
  - card: nightmare
    when: {es: para una sesión de puro delirio, en: for one session of sheer delirium}
modules: [inverse-mystic-grid]
tables: [madness, lost-sanity]
settings: [antediluvian]
items: [cursed-book, arcane-sigil, 38-revolver]
ceiling: {physical: 1, mental: 1, social: 1, technical: 1, arcane: 1}
play:
  - es: >-
      Aspiras a salir vivo y en tus cabales, no a vencer. La tarjeta separa mucho al lego del
      experto: con −2 aciertas el {=odds anguish -2 works} de las veces; con +0, el {=odds anguish
      +0 works}; con +2, el {=odds anguish +2 works}, y con +4, el {=odds anguish +4 works}.
    en: >-
      You hope to come out alive and in your right mind, not to win. The card sets the amateur far
      apart from the expert: at −2 you succeed {=odds anguish -2 works} of the time; at +0, {=odds
      anguish +0 works}; at +2, {=odds anguish +2 works}; and at +4, {=odds anguish +4 works}.
  - es: >-
      Aprender hace daño, y mirar también: contemplar un horror causa {=chest.horror_damage} de Daño
      Mental, sin esquiva. Cuando fallas una pesquisa, el caso avanza de todos modos y lo pagas en
      cordura.
    en: >-
      Learning hurts, and so does looking: the sight of a horror deals {=chest.horror_damage} Mental
      Damage, with no dodge. When you fail an enquiry the case moves on regardless, and you pay in
      sanity.
  - es: >-
      Los dioses ocupan el nivel 6, el cósmico (§3.7). Lo normal es que no haya tirada posible
      contra ellos; rozarlos exige una Llave.
    en: >-
      The gods occupy level 6, the cosmic one (§3.7). Usually no roll against them is possible; so
      much as grazing them takes a Key.
growth:
  - es: >-
      Sois personas del mundo real, y eso es un 1 en cada Ámbito. El prestigio académico se compra
      con Llaves (§4.1), y a los dioses les trae sin cuidado.
    en: >-
      You are people of the real world, which means a 1 in every Sphere. Academic standing is bought
      with Keys (§4.1), and the gods are unimpressed.
example:
  es: >-
    El doctor Almeida falla al buscar en el registro parroquial. Encuentra igualmente la partida de
    bautismo, pero tras pasar la noche entre páginas que respiran, y marca Daño Mental.
  en: >-
    Dr Almeida fails his search of the parish register. He finds the baptism entry all the same, but
    only after a night among pages that breathe, and he marks Mental Damage.
