name: {es: Generador de camuflaje, en: Cloaking Generator}
group: shields
category: artefact
access: 0
effects:
  - kind: permit
    adjustment: limited
    for: {es: Ser invisible unos turnos, en: Being invisible for a few turns}
price: {points: 0, keys: 1}
notes:
  es: Te vuelve del todo invisible, pero reapareces en cuanto atacas. La batería da para 3 turnos.
  en: >-
    It makes you completely invisible, but you reappear as soon as you attack. The battery lasts 3
    turns.
