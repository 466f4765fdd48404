title: {es: Corrupción (fantasía oscura), en: Corruption (dark fantasy)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: "Cuando entras en un corral, hasta las gallinas se van a la otra punta."
        en: "When you enter a farmyard, even the hens move to the far end."
  - roll: 2
    cells:
      - es: "Un gris verdoso te tiñe las uñas, la capa o alguna otra cosa tuya."
        en: "Your nails, your cloak or something else of yours turns a greenish grey."
  - roll: 3
    cells:
      - es: Delante de un emblema sagrado te entran sudores y ganas de irte.
        en: A holy emblem brings you out in a sweat and makes you want to leave.
  - roll: 4
    cells:
      - es: De noche recorres ciudades que ninguna mente humana habría soñado.
        en: At night you wander cities that no human mind would have dreamt.
  - roll: 5
    cells:
      - es: "Una vez por escena, tu poder hace algo distinto de lo que le pides."
        en: "Once a scene, your power does something other than what you asked of it."
  - roll: 6
    cells:
      - es: "Un buhonero te mira un momento, le pone nombre a tu mal y recoge el puesto."
        en: "A pedlar takes one look at you, names your condition and packs up his stall."
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
