name: {es: "Caso B, el superviviente", en: "Case B, the survivor"}
concept:
  es: Un generalista, con un pie en cada Ámbito y ninguna Firma.
  en: A generalist, with a foot in every Sphere and no Signature.
order: 9
arcane_at_table: true
grid: {social: 2}
skills:
  [vigour, fortitude, brawling, wits, investigation, alertness, survival, influence, persuasion,
   artifice, mechanics, biotech, gift, projection]
notes:
  - es: >-
      Nunca tira por debajo de {=+character.steps.clumsy} ni por encima de
      {=+character.steps.discipline}, al revés que el [caso A](case:case-a). El bote va a Social 2,
      cosa que pocos mundos permiten: mira los [techos](term:ceilings) de tu receta antes de
      copiarlo.
    en: >-
      This character never rolls below {=+character.steps.clumsy} or above
      {=+character.steps.discipline}, unlike [case A](case:case-a). The pot goes on Social 2, which
      few worlds allow: look at your recipe’s [ceilings](term:ceilings) before you copy it.
