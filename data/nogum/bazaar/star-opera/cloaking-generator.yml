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
  es: Da hasta 3 turnos de invisibilidad total. Atacar la interrumpe.
  en: It gives up to 3 turns of total invisibility. Attacking ends it.
