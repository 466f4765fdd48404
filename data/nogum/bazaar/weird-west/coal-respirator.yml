name: {es: Respirador de carbón, en: Coal Respirator}
group: inventions
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Inmunidad a los gases tóxicos, en: Immunity to toxic gases}
price: {points: 0, keys: 1}
notes:
  es: Con él puesto, ningún gas tóxico te afecta.
  en: While you wear it, no toxic gas affects you.
