name: {es: Emisor de camuflaje, en: Camouflage emitter}
group: mutations
category: artefact
effects:
  - kind: permit
    for: {es: Ser invisible un minuto, en: Being invisible for a minute}
price: {points: 0, keys: 1}
notes:
  es: Cada uso da un minuto de invisibilidad y te deja paranoico.
  en: Each use gives a minute of invisibility and leaves you paranoid.
