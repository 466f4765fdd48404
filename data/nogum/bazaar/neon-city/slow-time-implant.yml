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
    Si alguien te ataca dos veces en un mismo turno, puedes esquivar los dos golpes. Sin el implante
    solo podrías esquivar uno, y el otro tendrías que absorberlo.
  en: >-
    If someone attacks you twice in one turn, you may dodge both blows. Without the implant you
    could dodge only one, and would have to soak the other.
