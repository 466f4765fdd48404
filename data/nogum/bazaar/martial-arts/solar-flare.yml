name: {es: Bengala solar (destello cegador), en: Solar Flare (Blinding flash)}
group: ki
category: artefact
effects:
  - kind: permit
    for: {es: Cegar a los enemigos, en: Blinding your enemies}
price: {points: 0, keys: 1}
notes:
  es: El destello ciega a todos tus enemigos, que se quedan sin su próximo turno.
  en: The flash blinds all your enemies, who miss their next turn.
