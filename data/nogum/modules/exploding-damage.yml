name: {es: Daño explosivo, en: Exploding damage}
order: 4
summary:
  es: Un crítico puede traer otro, y el daño crece con la racha.
  en: One critical may bring another, and the damage grows with the streak.
rules:
  - es: >-
      Cuando saques un crítico al atacar, suma el {=+combat.critical_damage} de daño habitual (§6.2)
      y vuelve a tirar con la misma lectura. Cada nuevo crítico da otro {=+combat.critical_damage} y
      otra tirada, sin límite. Cualquier otro resultado corta la racha.
    en: >-
      When you roll a critical on an attack, add the usual {=+combat.critical_damage} damage (§6.2)
      and roll again, with the same reading. Each new critical brings another
      {=+combat.critical_damage} and another roll, without limit. Any other result ends the streak.
  - es: >-
      Al daño total se le aplican las etiquetas del arma y del defensor, como siempre. Ninguna racha
      te da una [Parca](term:reaper) (§4.5): para eso necesitas un arma que ya la tenga. El módulo
      va bien para la acción pulp.
    en: >-
      The weapon’s tags and the defender’s apply to the total as usual. No streak gives you a
      [Reaper](term:reaper) (§4.5): for that you need a weapon that already has one. The module
      suits pulp action.
example:
  es: >-
    En Pulp desenfrenado, atizas con un remo de Daño 1 y sacas un 10: van 2. Repites y sale otro 10:
    van 3. A la tercera, el dado mayor es un 7. El golpe se queda en Daño 3, antes de la defensa.
  en: >-
    On Unleashed Pulp you swing a Damage 1 oar and roll a 10: that makes 2. You throw again and get
    another 10: that makes 3. The third time, the higher die is a 7. The blow stands at Damage 3,
    before any defence.
attention: low
upkeep:
  es: >-
    Cada crítico pide una tirada más.
  en: >-
    Every critical means one more roll.
avoid:
  es: >-
    Usáis el zoom Letal, donde un solo ataque podría zanjar el combate.
  en: >-
    You use the Lethal zoom, where a single attack could finish the fight.
