name: {es: Implante de tiempo lento (dilatador), en: Slow-time implant (Time Dilator)}
group: gadgets
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Esquivar dos veces en un turno, en: Dodging twice in a turn}
price: {points: 0, keys: 1}
notes:
  es: >-
    En un mismo turno dispones de dos esquivas, cada una para un ataque diferente. Sin el implante
    rige la regla general: a cada ataque, una reacción.
  en: >-
    You get two dodges in a single turn, each against a separate attack. Without the implant the
    general rule applies: one reaction to each attack.
