name: {es: El Oeste Extraño, en: The Weird West}
order: 9
summary:
  es: Pólvora, inventos de vapor y naipes malditos en la frontera.
  en: Gunpowder, steam inventions and cursed cards on the frontier.
groups:
  - {id: weapons, name: {es: Armas de pólvora y vapor, en: Powder and steam weapons}}
  - {id: inventions, name: {es: Inventos de ciencia extraña, en: Weird-science inventions}}
  - {id: occultism, name: {es: Ocultismo y póker, en: Occultism and poker}}
