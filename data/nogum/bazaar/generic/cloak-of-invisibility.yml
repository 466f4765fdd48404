name: {es: Capa de invisibilidad, en: Cloak of invisibility}
group: artefacts
category: artefact
access: 2
effects:
  - kind: permit
    adjustment: limited
    for: {es: Ser invisible con la capa puesta, en: Being invisible with the cloak on}
price: {points: 0, keys: 1}
notes:
  es: Eres invisible, pero solo con la capa puesta.
  en: You are invisible, but only with the cloak on.
