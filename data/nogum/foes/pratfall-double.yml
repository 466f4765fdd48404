name: {es: Doble de porrazos, en: Pratfall double}
motive:
  es: Que por una vez el piano le caiga a la estrella.
  en: To see the piano land on the star for once.
sphere: physical
zoom: tactical
setting: animated
weapon: frying-pan
notes:
  es: >-
    Esta morsa lleva toda la vida encajando los golpes de otro, y tarda mucho en caer. Persigue con
    la sartén a quien tenga más gracia. Si le aplauden, se para a saludar.
  en: >-
    This walrus has spent a lifetime taking someone else’s knocks, and is slow to go down. He chases
    whoever is funniest with his frying pan. If anyone claps, he stops to take a bow.
