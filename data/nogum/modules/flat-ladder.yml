name: {es: Escalera llana (3n−2), en: Flat ladder (3n−2)}
order: 12
summary:
  es: >-
    Abarata los niveles altos en campañas que quieren crecer deprisa.
  en: >-
    Cheaper high levels, for campaigns meant to grow fast.
rules:
  - es: >-
      Subir n niveles en una Disciplina cuesta 3n−2 Llaves (1, 4, 7, 10, 13), en vez de las n² de la
      [escalera cuadrada](term:square-ladder) (§4.3). Un Ámbito entero cuesta {=pricing.grid_keys}
      veces eso (5, 20, 35, 50, 65), que siguen siendo 5/8 de lo que valen sus ocho Disciplinas por
      separado.
    en: >-
      Rising n levels in a Discipline costs 3n−2 Keys (1, 4, 7, 10, 13), in place of the n² of the
      [square ladder](term:square-ladder) (§4.3). A whole Sphere costs {=pricing.grid_keys} times as
      much (5, 20, 35, 50, 65), which is still 5/8 of the price of its eight Disciplines bought
      singly.
  - es: >-
      El ahorro empieza en el tercer nivel. Con uno o dos, que es lo habitual, pagas lo mismo. El
      alcance de cada nivel no cambia.
    en: >-
      The saving starts at the third level. For one or two, which covers most play, you pay the
      same. The reach of each level does not change.
  - es: >-
      Si no decís nada, rige la cuadrada (§A.10).
    en: >-
      Unless you say otherwise, use the square ladder (§A.10).
example:
  es: >-
    Una cartógrafa quiere cuatro niveles en Adivinación. Con la escalera cuadrada tendría que reunir
    {=levels 4} Llaves. Con la llana le bastan 3 × 4 − 2 = 10, y su poder llega igual de lejos.
  en: >-
    A map-maker wants four levels in Divination. On the square ladder she would have to save
    {=levels 4} Keys. On the flat one she needs only 3 × 4 − 2 = 10, and her power reaches just as
    far.
attention: low
upkeep:
  es: >-
    Solo cambia la lista de precios.
  en: >-
    Only the price list changes.
avoid:
  es: >-
    Queréis que llegar a los niveles más altos lleve una campaña larga.
  en: >-
    You want the top levels to take a long campaign to reach.
