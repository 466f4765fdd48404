name: {es: Cartel de «Socorro», en: "“Help!” Sign"}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Dirigirte al público, en: Addressing the audience}
price: {points: 0, keys: 1}
notes:
  es: Puedes dirigirte a los espectadores sin gastar tu acción.
  en: You can address the viewers without spending your action.
