name: {es: Pulmón ajeno, en: Borrowed lung}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Respirar en cualquier parte, en: Breathing anywhere}
price: {points: 0, keys: 1}
notes:
  es: No te falta el aire ni en sitios irrespirables.
  en: You never lack for air, even where breathing is impossible.
