name: {es: Daño explosivo, en: Exploding damage}
order: 4
summary:
  es: Un crítico puede traer otro, y el daño crece con la racha.
  en: One critical may bring another, and the damage grows with the streak.
rules:
  - es: >-
      Este módulo, pensado para el pulp, quita el tope al daño por crítico (§6.2). Tras un ataque
      crítico, repite la tirada con la misma lectura mientras sigan saliendo críticos. Después
      cuéntalos, incluido el primero: cada uno da {=+combat.critical_damage} al daño.
    en: >-
      This module, meant for pulp, lifts the cap on damage from criticals (§6.2). After a critical
      hit, keep repeating the roll, with the same reading, for as long as criticals come up. Then
      count them, the first included: each gives {=+combat.critical_damage} damage.
  - es: >-
      Por larga que sea la racha, el golpe no se convierte en una [Parca](term:reaper) (§4.5), y ni
      el arma ni el defensor pierden sus etiquetas.
    en: >-
      However long the streak, the blow does not become a [Reaper](term:reaper) (§4.5), and both
      weapon and defender keep their tags.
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
