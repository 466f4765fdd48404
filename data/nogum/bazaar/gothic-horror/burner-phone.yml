name: {es: Teléfono desechable, en: Burner Phone}
group: resources
category: artefact
access: 0
price: {points: 0, keys: 0}
notes:
  es: No hay forma de rastrearlo.
  en: There is no way to trace it.
