name: {es: Armadura de chapas de señal, en: Road-Sign Armour}
group: survival
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija contra balas ligeras, en: Fixed soak against light bullets}
protection:
  fixed_soak: 1
  when: {es: contra balas ligeras, en: against light bullets}
price: {points: 1, keys: 0}
notes:
  es: >-
    Con ella puesta fallas toda tirada de Sigilo. Da absorción fija de 1, solo contra balas ligeras.
  en: >-
    You fail every Stealth roll while wearing it. It gives fixed soak of 1, against light bullets
    only.
