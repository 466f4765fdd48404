title: {es: Consecuencias espirituales, en: Spiritual consequences}
die: 10
columns:
  - {es: "Moderada ({=+combat.wounds.first})", en: "Moderate ({=+combat.wounds.first})"}
  - {es: "Grave ({=+combat.wounds.second})", en: "Severe ({=+combat.wounds.second})"}
rows:
  - roll: 1-2
    cells:
      - {es: "Aura gris: espantas a los animales.", en: "Grey aura: you frighten animals off."}
      - es: "Posesión parcial: en cada escena, el DJ actúa una vez por ti."
        en: "Partial possession: in each scene, the GM acts once in your place."
  - roll: 3-4
    cells:
      - es: "Mala suerte: una vez en cada escena, el DJ vuelve a tirar en tu contra."
        en: "Bad luck: once a scene, the GM gets a reroll at your expense."
      - es: "Vacío mágico: pagas doble por usar tus poderes."
        en: "Magical void: you pay twice over to use your powers."
  - roll: 5-6
    cells:
      - es: "Sin reflejo: no sales bien ni en espejos ni en fotos."
        en: "No reflection: neither glass nor lens shows you properly."
      - es: "Hambre: dependes de algo que nadie debería desear."
        en: "Hunger: you depend on something nobody ought to crave."
  - roll: 7-8
    cells:
      - es: "Insomnio: un descanso breve no te repone."
        en: "Insomnia: a brief rest restores nothing."
      - {es: "Sombra ajena: va por libre.", en: "Stranger’s shadow: it moves as it pleases."}
  - roll: 9-10
    cells:
      - es: "Nombre marcado: en el más allá ya pueden invocarte."
        en: "Marked name: the beyond can now call on you."
      - es: "Pacto abierto: debes un favor, y vendrán a cobrarlo."
        en: "Open pact: you owe a favour, and it will be called in."
