name: {es: Escalera llana (3n−2), en: Flat ladder (3n−2)}
order: 12
summary:
  es: Abarata los niveles altos, para campañas que quieren crecer rápido.
  en: It makes the high levels cheaper, for campaigns that want to grow fast.
rules:
  - es: >-
      Sustituye a la [escalera cuadrada](term:square-ladder): n niveles de una Disciplina valen 3n−2
      Llaves en lugar de n². Un Ámbito sigue costando {=pricing.grid_keys} veces eso, de modo que
      aún sale por cinco octavos de lo que valdrían sus ocho Disciplinas sueltas.
    en: >-
      It replaces the [square ladder](term:square-ladder): n levels of a Discipline are worth 3n−2
      Keys instead of n². A Sphere still costs {=pricing.grid_keys} times that, so it remains five
      eighths of the price of its eight Disciplines bought singly.
  - es: >-
      Uno o dos niveles, que es lo habitual, cuestan igual en ambas; el ahorro empieza en el
      tercero. Lo que da cada nivel no cambia: en la lectura tangible multiplica por {=grid.factor}, así que
      cinco niveles son ×{=reach 6}. La cuadrada es la norma porque es más fácil de recordar, y §A.10
      explica por qué no es cara.
    en: >-
      One or two levels, the usual purchase, cost the same on both; the saving begins with the
      third. What a level gives does not change: on the tangible reading each multiplies by
      {=grid.factor}, so five levels are ×{=reach 6}. The square ladder is the standard because it is easier to
      remember, and §A.10 explains why it is not dear.
example:
  es: >-
    Una aprendiza de diosa quiere cuatro niveles de Proyección. Con la cuadrada ahorra hasta reunir
    16 Llaves; con la llana le bastan 10.
  en: >-
    An apprentice goddess wants four levels of Projection. On the square ladder she saves up 16
    Keys; on the flat one, 10 will do.
attention: low
upkeep: {es: Solo cambia la lista de precios., en: Only the price list changes.}
avoid:
  es: Queréis que llegar a dios cueste toda una campaña.
  en: You want becoming a god to take a whole campaign.
