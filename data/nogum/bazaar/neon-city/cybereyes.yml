name: {es: Ciberojos, en: Cybereyes}
group: gadgets
category: artefact
access: 0
effects:
  - kind: bonus
    amount: 2
    adjustment: limited
    for: {es: Compensar la oscuridad o el humo, en: Offsetting darkness or smoke}
price: {points: 1, keys: 0}
notes:
  es: Ves a oscuras y entre el humo sin sufrir el −2 habitual.
  en: You see in the dark and through smoke without the usual −2.
