name: {es: Grabadora, en: Tape Recorder}
group: dirty-magic
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Detectar presencias invisibles, en: Detecting invisible presences}
price: {points: 0, keys: 1}
notes:
  es: Capta psicofonías que delatan a las presencias invisibles.
  en: It picks up ghostly voices that give away invisible presences.
