name: {es: El eterno subcampeón, en: The eternal runner-up}
motive:
  es: Ganar una final, la que sea.
  en: To win a final, any final.
sphere: physical
setting: martial-arts
own_weapon:
  name: {es: Patada de la grulla de plata, en: Silver Crane Kick}
  attack: {damage: 1, dodge: hard}
notes:
  es: >-
    Te reta en el peor momento y trae su propio árbitro. Anuncia cada técnica antes de usarla. Si te
    dejas ganar y lo nota, ya no te lo quitas de encima.
  en: >-
    Challenges you at the worst possible moment, and brings his own referee. He announces each
    technique before using it. If he catches you letting him win, you will never be rid of him.
