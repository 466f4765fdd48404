name: {es: "Artes marciales, brillos y gritos", en: "Martial Arts, Glows and Shouting"}
order: 6
summary:
  es: Técnicas secretas, ki y reliquias para el anime de lucha.
  en: Secret techniques, ki and relics for fighting anime.
groups:
  - {id: techniques, name: {es: Técnicas físicas, en: Physical techniques}}
  - {id: ki, name: {es: Técnicas de ki y energía, en: Ki techniques}}
  - {id: artefacts, name: {es: Artefactos místicos, en: Mystic artefacts}}
