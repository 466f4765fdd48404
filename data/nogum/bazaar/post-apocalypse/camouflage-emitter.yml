name: {es: Emisor de camuflaje, en: Camouflage emitter}
group: mutations
category: artefact
effects:
  - kind: permit
    for: {es: Ser invisible un minuto, en: Being invisible for a minute}
price: {points: 0, keys: 1}
notes:
  es: Te vuelve invisible un minuto, pero usarlo provoca paranoia.
  en: It turns you invisible for a minute, but using it brings on paranoia.
