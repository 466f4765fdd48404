name: {es: Escalera llana (3n−2), en: Flat ladder (3n−2)}
order: 12
summary:
  es: >-
    Abarata los niveles altos en campañas que quieren crecer deprisa.
  en: >-
    Cheaper high levels, for campaigns meant to grow fast.
rules:
  - es: >-
      Solo notarás este módulo al comprar tres niveles o más. Sustituye a la [escalera
      cuadrada](term:square-ladder) (§4.3, §A.10), que rige si no decís nada, y no cambia el alcance
      de ningún nivel.
    en: >-
      You will notice this module only when you buy three levels or more. It replaces the [square
      ladder](term:square-ladder) (§4.3, §A.10), which holds unless you say otherwise, and changes
      no level’s reach.
  - es: >-
      En una Disciplina, el primer nivel cuesta 1 Llave y cada uno de los siguientes, 3. En total
      son 3n−2: 1, 4, 7, 10, 13. Para un Ámbito entero, aunque tenga ocho Disciplinas, multiplica
      esos precios por {=pricing.grid_keys}: 5, 20, 35, 50, 65.
    en: >-
      In a Discipline, the first level costs 1 Key and each further level 3. In all that is 3n−2: 1,
      4, 7, 10, 13. For a whole Sphere, though it has eight Disciplines, multiply those prices by
      {=pricing.grid_keys}: 5, 20, 35, 50, 65.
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
