name: {es: Invisibilidad mental (ofuscación), en: Mental Invisibility (Obfuscate)}
group: blood-powers
category: artefact
effects:
  - kind: permit
    for: {es: Pasar inadvertido, en: Going unnoticed}
price: {points: 0, keys: 1}
notes:
  es: Mientras no intervengas en nada, nadie repara en ti.
  en: So long as you take no part in anything, nobody notices you.
