name: {es: Invisibilidad mental (ofuscación), en: Mental Invisibility (Obfuscate)}
group: blood-powers
category: artefact
effects:
  - kind: permit
    for: {es: Pasar inadvertido, en: Going unnoticed}
price: {points: 0, keys: 1}
notes:
  es: Nadie repara en tu presencia. El efecto termina en cuanto interactúas con algo o con alguien.
  en: >-
    Nobody registers your presence. The effect ends as soon as you interact with anything or anyone.
