name: {es: Daño explosivo, en: Exploding damage}
order: 4
summary:
  es: Un crítico puede traer otro, y el daño crece con la racha.
  en: One critical may bring another, and the damage grows with the streak.
rules:
  - es: >-
      Un ataque crítico suma su {=+combat.critical_damage} al daño, como siempre (§6.2), y además te
      deja repetir los dados, leídos de la misma manera. Cada nuevo crítico añade otro
      {=+combat.critical_damage} y otra repetición; cualquier otro resultado corta la racha. Las
      etiquetas de ambos bandos se aplican al total con normalidad.
    en: >-
      A critical attack adds its usual {=+combat.critical_damage} to damage (§6.2) and also lets you
      throw the dice again, read in the same way. Each further critical adds another
      {=+combat.critical_damage} and another throw; any other result ends the streak. Both sides’
      tags apply to the total as normal.
  - es: >-
      Esto no es una [Parca](term:reaper): la Parca viene con el arma, saques lo que saques (§4.5).
    en: >-
      This is not a [Reaper](term:reaper): a Reaper comes with the weapon, whatever you roll (§4.5).
example:
  es: >-
    En Pulp desenfrenado, atizas con un remo de Daño 1 y sacas un 10: van 2. Repites y sale otro 10:
    van 3. A la tercera, el dado alto es un 7. El golpe se queda en Daño 3, antes de la defensa.
  en: >-
    On Unleashed Pulp you swing a Damage 1 oar and roll a 10: that makes 2. You throw again and get
    another 10: that makes 3. The third time, the higher die is a 7. The blow stands at Damage 3,
    before any defence.
attention: low
upkeep: {es: Añade una tirada por crítico., en: It adds one roll per critical.}
avoid:
  es: Usáis el zoom Letal, donde una buena racha tumba a cualquiera al primer ataque.
  en: You use the Lethal zoom, where a good streak drops anyone with the first attack.
