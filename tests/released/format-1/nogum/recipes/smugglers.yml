number: 21
name: {es: Contrabando, en: Smugglers}
genre: {es: Aventuras fluviales, en: River adventure}
world: {es: Cada orilla tiene su aduana., en: Each bank has its own customs house.}
ceiling: {physical: 2, mental: 2, social: 1, technical: 1}
card: anguish
zoom: tactical
bars:
  - {name: {es: Temple, en: Nerve}, bar: mental}
settings: [river]
items: [boathook]
