name: {es: Escudo, en: Shield}
group: defences
category: defence
access: 1
effects:
  - kind: bonus
    amount: 1
    for: {es: Defender, en: Defending}
  - kind: permit
    for:
      es: >-
        Reaccionar ante Abs: Nula una vez por escena
      en: >-
        Reacting to Soak: None once per scene
protection:
  dodge_bonus: 1
  soak_bonus: 1
price: {points: 1, keys: 0}
exception:
  kind: contradiction
  derived: {points: 1, keys: 1}
  reason:
    es: >-
      El autor cobra solo el +1. Según las reglas, poder reaccionar ante un arma con Abs: Nula vale
      además una Llave, como en el Campo de fuerza.
    en: >-
      The author charges only for the +1. By the rules, being able to react to a Soak: None weapon
      is also worth a Key, as it is for the Force field.
notes:
  es: >-
    Una vez por escena, Abs: Nula no te impide reaccionar. Además, sumas +1 a defender.
  en: >-
    Once a scene, Soak: None does not stop you reacting. You also add +1 to defend.
