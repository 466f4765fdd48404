title: {es: Los niveles de resultado, en: The result levels}
columns:
  - {es: Resultado, en: Result}
  - {es: Qué pasa, en: What happens}
rows:
  - cells:
      - {es: Pifia, en: Fumble}
      - {es: No lo logras y surge una complicación., en: "You fail, and a complication arises."}
  - cells:
      - {es: Fallo, en: Failure}
      - {es: No lo logras., en: You do not manage it.}
  - cells:
      - {es: Éxito con coste, en: Success at a cost}
      - es: "Lo logras y pagas un precio: tiempo, un recurso, posición o fuego amigo (§6.6)."
        en: "You manage it and pay one price: time, a resource, position or friendly fire (§6.6)."
  - cells:
      - {es: Éxito, en: Success}
      - {es: Lo logras., en: You manage it.}
  - cells:
      - {es: Crítico, en: Critical}
      - es: Lo logras, y con más efecto. Un ataque hace {=+combat.critical_damage} de daño (§6.2).
        en: You manage it, to greater effect. An attack deals {=combat.critical_damage} extra damage (§6.2).
