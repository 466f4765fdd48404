title: {es: Cuatro costes, en: Four costs}
columns:
  - {es: Coste, en: Cost}
  - {es: Qué pasa, en: What happens}
rows:
  - cells:
      - {es: Tiempo, en: Time}
      - es: "Vas lento: vadeas el río, y para entonces ya ha anochecido."
        en: "You are slow: you ford the river, and by then night has fallen."
  - cells:
      - {es: Recurso, en: Resource}
      - es: "Algo se gasta o se rompe: la cerradura cede y se queda con tu ganzúa."
        en: "Something is used up or broken: the lock gives, and keeps your pick."
  - cells:
      - {es: Posición, en: Position}
      - es: "Acabas en mal sitio: atrapas el maletín, pero cuelgas de la cornisa."
        en: "You end up somewhere bad: you catch the briefcase, but hang from the ledge."
  - cells:
      - {es: Fuego amigo, en: Friendly fire}
      - es: "Lo sufre uno de los tuyos: el guardia se traga tu mentira y sospecha de tu socio."
        en: "One of your own suffers: the guard swallows your lie, and suspects your partner."
