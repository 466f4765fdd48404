name: {es: Máscara de gas, en: Gas Mask}
group: survival
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Ser inmune a los tóxicos del aire, en: Being immune to toxins in the air}
price: {points: 0, keys: 0}
exception:
  kind: contradiction
  derived: {points: 0, keys: 1}
  reason:
    es: >-
      El autor la da gratis, pero una inmunidad es un permiso: el Respirador de carbón paga 1 Llave
      por la misma protección.
    en: >-
      The author lists it as free, but an immunity is a permit: the Coal Respirator pays 1 Key for
      the same protection.
notes:
  es: Los tóxicos del aire no te afectan, pero tienes −1 en Alerta.
  en: Toxins in the air cannot affect you, but you take −1 to Alertness.
