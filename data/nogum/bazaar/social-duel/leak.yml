name: {es: La filtración, en: The Leak}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: social
  dodge: none
  soak: none
effects:
  - kind: permit
    for: {es: Hacer público lo privado, en: Making the private public}
price: {points: 0, keys: 2}
exception:
  kind: contradiction
  derived: {points: 0, keys: 3}
  reason:
    es: >-
      El autor cobra las dos defensas anuladas, pero no el permiso de hacer público lo privado, que
      vale otra Llave. La deuda recordada sí paga el suyo.
    en: >-
      The author charges for the two cancelled defences but not for the permit to make the private
      public, which is worth another Key. The Debt Recalled does pay for its permit.
notes:
  es: Haces público un secreto del blanco, que no tira defensa.
  en: You publish one of the target's secrets, and they make no defence roll.
