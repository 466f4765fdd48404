name: {es: Post-Apocalipsis, en: Post-Apocalypse}
order: 5
summary:
  es: Chatarra, gasolina y mutaciones para después del fin del mundo.
  en: Scrap, petrol and mutations for after the end of the world.
groups:
  - {id: scrap, name: {es: Chatarra mortal, en: Deadly scrap}}
  - {id: survival, name: {es: Vehículos y supervivencia, en: Vehicles and survival}}
  - {id: mutations, name: {es: Mutaciones y artefactos, en: Mutations and artefacts}}
