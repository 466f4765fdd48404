name: {es: Cartel de «Socorro», en: "“Help!” Sign"}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Dirigirte al público, en: Addressing the audience}
price: {points: 0, keys: 1}
notes:
  es: Levantas un letrero para decirles algo a los espectadores. No gasta tu acción.
  en: You hold up a placard to tell the viewers something. It does not use up your action.
