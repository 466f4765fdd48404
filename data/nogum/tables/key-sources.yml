title:
  es: Llaves que puede dar la historia
  en: Keys that the story can supply
columns:
  - {es: Ámbito, en: Sphere}
  - {es: Qué puede servir, en: What may serve}
rows:
  - cells:
      - {es: Físico, en: Physical}
      - es: "Explosivos o un bazuca. Un lugar mortal, como el borde de un alto horno. El número: veinte tiradores a una actúan como un solo atacante con una Llave de un momento."
        en: "Explosives or a bazooka. A deadly place, such as the lip of a furnace. Numbers: twenty guns in one volley act as a single attacker with a momentary Key."
  - cells:
      - Mental
      - es: "Las notas del cerebro criminal, o un testigo presencial: con eso, un nivel 1 puede desbaratar lo que planeó un nivel 3."
        en: "The mastermind’s own notes, or an eyewitness: with those, a level 1 can unpick what a level 3 planned."
  - cells:
      - Social
      - es: Una grabación comprometedora o un gran periódico de tu parte, y un desconocido puede tumbar a un alcalde de nivel 3.
        en: A damning recording or a major newspaper on your side, and an unknown can topple a level 3 mayor.
  - cells:
      - {es: Técnico, en: Technical}
      - es: "Contra una IA de nivel 3: credenciales robadas, acceso físico a su núcleo, un mes dedicado solo a prepararlo, un buen laboratorio o una megacorporación detrás."
        en: "Against a level 3 AI: stolen credentials, physical access to its core, a month spent on nothing else, a proper lab or a megacorporation’s backing."
  - cells:
      - {es: Arcano, en: Arcane}
      - es: Una reliquia, saber cómo se llama de verdad el demonio, o la energía prestada por todo un pueblo.
        en: A relic, knowing what the demon is truly called, or the energy that a whole people lends you.
