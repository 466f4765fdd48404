name: {es: Piel endurecida, en: Hardened skin}
group: defences
category: artefact
effects:
  - kind: bonus
    amount: 1
    for: {es: Defender, en: Defending}
protection:
  dodge_bonus: 1
  soak_bonus: 1
price: {points: 1, keys: 0}
notes:
  es: >-
    Sea artefacto o poder, da un +1 permanente a defender que nadie puede arrebatarte. Una versión
    que no falle jamás es Potenciada y cuesta {=cost +1 enhanced}.
  en: >-
    Whether artefact or power, it gives a permanent +1 to defend that nobody can take away. A
    version that never fails is Enhanced and costs {=cost +1 enhanced}.
